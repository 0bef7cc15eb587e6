import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { type Attempt, isOnTime, streaksOf } from '../../engine/daily';
import { dateOf, formatDay, today } from '../../i18n/calendar';
import { AppElement, withBaseStyles } from '../app-element';
import { renderChoices, renderFigures, renderStorageWarning } from '../collections';
import collections from '../collections.css?inline';
import { whileConnected } from '../controllers';
import { icon } from '../icons';
import type { Look } from '../look';
import { SHARE } from '../more-icons';
import '../page-frame';
import content from '../styles/content.css?inline';
import styles from './daily-page.css?inline';
import { renderMonth } from './month-calendar';
import calendarStyles from './month-calendar.css?inline';

/** Each game's first attempts, by day, and what can be done with one. */
export interface Diary {
  readonly attempts: ReadonlyMap<Look, ReadonlyMap<number, Attempt>>;
  readonly isComplete: boolean;
  /** Shares the lines of a result, followed by the address of `link`. */
  share(lines: string[], link: string): void;
  practise(look: Look, day: number): void;
}

/** The daily challenges of both games: the streak, one day's result, and the calendar. */
@customElement('daily-page')
export class DailyPage extends AppElement {
  static override styles = withBaseStyles(content, collections, calendarStyles, styles);

  @property({ attribute: false }) diary!: Diary;
  @property({ attribute: false }) look!: Look;
  /** Today, unless another day has been chosen. */
  @property({ attribute: false }) day: number | undefined;

  constructor() {
    super();
    // The page may have been left open overnight.
    whileConnected(this, (signal) =>
      document.addEventListener('visibilitychange', () => this.requestUpdate(), { signal }),
    );
  }

  protected override render(): TemplateResult {
    const { diary, look, day = today() } = this;
    const attempts = diary.attempts.get(look) ?? new Map<number, Attempt>();
    const { current, longest } = streaksOf(attempts, today(), Date.now());
    return html`
      <page-frame heading=${msg('Daily challenge')}>
        ${renderStorageWarning(diary.isComplete)}
        ${renderChoices(
          msg('Game'),
          Array.from(diary.attempts.keys(), (it) => [it, it.name()]),
          look,
          (it) => (this.look = it),
        )}
        <section class="card chosen">
          <h2>${formatDay(day, { dateStyle: 'full' })}</h2>
          ${this.renderDay(day, attempts.get(day), current)}
        </section>
        ${renderFigures([
          { label: msg('Streak'), text: String(current) },
          { label: msg('Longest streak'), text: String(longest) },
        ])}
        ${renderMonth({ chosen: day, today: today(), attempts, choose: (it) => (this.day = it) })}
      </page-frame>
    `;
  }

  private renderDay(day: number, attempt: Attempt | undefined, streak: number): TemplateResult {
    const { look, diary } = this;
    const link = `#/daily/${look.profile.rules.game}?date=${dateOf(day)}`;
    if (!attempt) {
      const counts = isOnTime(day, { startedAt: Date.now() });
      return html`
        <p class="muted">
          ${msg('The same game for everyone. Your first attempt counts, with no undo or hints.')}
          ${counts ? nothing : msg('This day is past, so it won’t add to a streak.')}
        </p>
        <div class="actions"><a class="button primary" href=${link}>${msg('Play')}</a></div>
      `;
    }
    const { id, summary } = attempt;
    const result = [
      msg(str`Pocket Tiles daily · ${look.name()} · ${dateOf(day)}`),
      msg(str`Score ${summary.score}`),
      look.describe(summary),
      ...(streak > 1 ? [msg(str`Streak: ${streak} days`)] : []),
    ];
    return html`
      <p class="muted"><strong>${summary.score}</strong> ${look.describe(summary)}</p>
      <div class="actions">
        ${
          id && !summary.over
            ? html`<a class="button primary" href=${link}>${msg('Resume')}</a>`
            : html`
                <button class="primary" @click=${() => diary.share(result, link)}>
                  ${icon(SHARE)}${msg('Share result')}
                </button>
                ${id ? html`<a class="button" href="#/replay?game=${id}&from=daily">${msg('Watch')}</a>` : nothing}
                <button @click=${() => diary.practise(look, day)}>${msg('Practise')}</button>
              `
        }
      </div>
    `;
  }
}
