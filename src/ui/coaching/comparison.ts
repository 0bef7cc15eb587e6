import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { DIRECTIONS } from '../../games/2048/board';
import { AppElement, withBaseStyles } from '../app-element';
import { Observer } from '../controllers';
import { icon } from '../icons';
import { openSheet } from '../modal-sheet';
import chartStyles from '../stats/chart.css?inline';
import content from '../styles/content.css?inline';
import styles from './comparison.css?inline';
import { desk, type RatedMove } from './desk';
import { ARROWS } from '../more-icons';
import './source-note';
import { DIRECTION_NAMES, formatRisk } from './words';

function renderName(direction: RatedMove['direction']): TemplateResult {
  return html`<th scope="row">${icon(ARROWS[direction])}${DIRECTION_NAMES[direction]()}</th>`;
}

function renderMove({ direction, value, risk }: RatedMove): TemplateResult {
  return html`<tr>
    ${renderName(direction)}
    <td><span class="bar" style="--share:${value}"></span>${Math.floor(100 * value)}</td>
    <td>${formatRisk(risk)}</td>
  </tr>`;
}

/** The hint on show, in full: each move's rating and risk, and who says so. */
@customElement('move-comparison')
export class MoveComparison extends AppElement {
  static override styles = withBaseStyles(content, chartStyles, styles);

  constructor() {
    super();
    new Observer(this, () => desk);
  }

  protected override render(): TemplateResult | undefined {
    if (!desk.hint) return undefined;
    const { moves, riskMoves, source } = desk.hint;
    const blocked = DIRECTIONS.filter((it) => !moves.some(({ direction }) => direction === it));
    return html`
      <div class="card">
        <table>
          <tr class="muted">
            <th scope="col">${msg('Direction')}</th>
            <th scope="col">${msg('Rating')}</th>
            <th scope="col">${msg('Risk')}</th>
          </tr>
          ${moves.map(renderMove)}
          ${blocked.map(
            (direction) =>
              html`<tr class="muted">
                ${renderName(direction)}
                <td colspan="2">${msg('Nothing would move')}</td>
              </tr>`,
          )}
        </table>
        <p class="muted note">
          ${msg(str`The best move is rated 100. Risk is the chance that the game ends within ${riskMoves} moves, however carefully you play on.`)}
        </p>
      </div>
      <source-note .source=${source}></source-note>
    `;
  }
}

export function openComparison(): void {
  openSheet(
    () => msg('Compare moves'),
    () => html`<move-comparison></move-comparison>`,
  );
}
