import { html, type TemplateResult } from 'lit';
import { msg, str } from '../../i18n/words';
import { type Figure, renderPlot, renderValues } from '../../ui/chart';

/** More would blur into a band on a phone. */
const MOST_POINTS = 120;
const MOST_ROWS = 20;

function format(value: number): string {
  return String(Math.round(100 * value));
}

/** The lowest of each `size` values in turn: an average would hide the narrow escapes. */
function lowsOf(values: readonly number[], size: number): number[] {
  return Array.from({ length: Math.ceil(values.length / size) }, (_, index) =>
    Math.min(...values.slice(index * size, (index + 1) * size)),
  );
}

function rowsOf(values: readonly number[], firstMove: number): Figure[] {
  const size = Math.ceil(values.length / MOST_ROWS);
  return lowsOf(values, size).map((low, index) => {
    const from = firstMove + index * size;
    const to = Math.min(from + size, firstMove + values.length) - 1;
    return { label: to > from ? `${from}–${to}` : String(from), text: format(low) };
  });
}

/** The position's value before each move, with dots at the `marked` indexes. It needs chart.css. */
export function renderValueGraph(
  values: readonly number[],
  firstMove: number,
  marked: readonly number[],
): TemplateResult {
  const size = Math.ceil(values.length / MOST_POINTS);
  const ends = [firstMove, firstMove + values.length - 1].map((moves) => msg(str`Move ${moves}`));
  const dots = marked.map((index) => Math.floor(index / size));
  const title = msg('Value of the position');
  return html`
    <section class="card" aria-label=${title}>
      <h2>${title}</h2>
      ${renderPlot({ values: lowsOf(values, size), top: 1, format, ends, dots })}
      <p class="muted note">${msg('100 is safe and 0 is lost. Dots mark the costliest moves.')}</p>
      ${renderValues([msg('Moves'), msg('Lowest value')], rowsOf(values, firstMove))}
    </section>
  `;
}
