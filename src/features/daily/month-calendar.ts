import { html, type TemplateResult } from 'lit';
import { type Attempt, isAhead, isOnTime } from '../../engine/daily';
import { formatDay, monthStart, weekdayOf } from '../../i18n/calendar';
import { msg, str } from '../../i18n/words';
import { icon } from '../../ui/icons/icon';
import { BACK, FORWARD } from '../../ui/icons/pages';

const WEEK = 7;

export interface MonthView {
  /** The month is this day's. */
  readonly chosen: number;
  readonly today: number;
  readonly attempts: ReadonlyMap<number, Attempt>;
  readonly choose: (day: number) => void;
}

function labelOf(day: number, attempt: Attempt | undefined): string {
  const date = formatDay(day, { dateStyle: 'long' });
  if (!attempt) return date;
  const { score } = attempt.summary;
  if (isAhead(day, attempt.startedAt)) return msg(str`${date}: score ${score}, played early`);
  return isOnTime(day, attempt)
    ? msg(str`${date}: score ${score}`)
    : msg(str`${date}: score ${score}, played later`);
}

function renderDay(day: number, number: number, view: MonthView): TemplateResult {
  const attempt = view.attempts.get(day);
  const played = attempt && (isOnTime(day, attempt) ? 'played' : 'late');
  return html`
    <button
      class="quiet day ${played}"
      style="grid-column:${weekdayOf(day) + 1}"
      aria-label=${labelOf(day, attempt)}
      aria-pressed=${day === view.chosen}
      aria-current=${day === view.today ? 'date' : 'false'}
      ?disabled=${day > view.today && !attempt}
      @click=${() => view.choose(day)}
    >
      <span>${number}</span>
    </button>
  `;
}

/** Its styles are in month-calendar.css. */
export function renderMonth(view: MonthView): TemplateResult {
  const { chosen, today, choose } = view;
  const [first, next] = [monthStart(chosen), monthStart(chosen, 1)];
  const monday = first - weekdayOf(first);
  const isLatest = next > today;
  return html`
    <section class="card month">
      <header data-repeats>
        <button
          class="quiet"
          aria-label=${msg('Previous month')}
          @click=${() => choose(Math.min(first - 1, today))}
        >
          ${icon(BACK)}
        </button>
        <h2 aria-live="polite">${formatDay(first, { year: 'numeric', month: 'long' })}</h2>
        <button
          class="quiet"
          aria-label=${msg('Next month')}
          aria-disabled=${isLatest}
          @click=${() => isLatest || choose(Math.min(monthStart(chosen, 2) - 1, today))}
        >
          ${icon(FORWARD)}
        </button>
      </header>
      <div class="days">
        ${Array.from(
          { length: WEEK },
          (_, index) =>
            html`<span class="muted" aria-hidden="true"
              >${formatDay(monday + index, { weekday: 'narrow' })}</span
            >`,
        )}
        ${Array.from({ length: next - first }, (_, index) => renderDay(first + index, index + 1, view))}
      </div>
    </section>
  `;
}
