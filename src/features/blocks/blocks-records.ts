import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { RecordEntry } from '../../engine/records';
import { isTimed } from '../../engine/standing';
import type { GameStore } from '../../engine/store';
import { MODE_RULES } from '../../games/blocks/modes';
import type { GameBlocks } from '../../games/blocks/rules';
import { formatDate } from '../../i18n/formats';
import { msg, str } from '../../i18n/words';
import { AppElement, withBaseStyles } from '../../ui/app-element';
import { Observer } from '../../ui/controllers';
import { openSheet, type Routing } from '../../ui/modal-sheet';
import content from '../../ui/styles/content.css?inline';
import styles from './blocks-records.css?inline';
import { formatTicks, MODE_NAMES } from './words';

/** The top ten of the mode that a store is playing. */
@customElement('blocks-records')
export class BlocksRecords extends AppElement {
  static override styles = withBaseStyles(content, styles);

  @property({ attribute: false }) store!: GameStore<GameBlocks>;

  constructor() {
    super();
    new Observer(this, () => this.store);
  }

  protected override render(): TemplateResult {
    const { mode } = this.store.state;
    const { top, unassistedBest } = this.store.records;
    if (MODE_RULES[mode].relaxed)
      return html`<p class="card">${msg('This mode keeps no records.')}</p>`;
    if (top.length === 0)
      return html`<p class="card">
        ${msg('No records yet. Finish a game in this mode, without hints, to set the first.')}
      </p>`;
    const isBeaten = !isTimed(this.store.run) && unassistedBest > (top[0]?.score ?? 0);
    const headings = ['#', msg('Score'), msg('Level'), msg('Lines'), msg('Time'), msg('Date')];
    return html`
      <div class="card" tabindex="0" role="group" aria-label=${MODE_NAMES[mode]()}>
        <table class=${mode}>
          <caption>
            ${MODE_NAMES[mode]()}
          </caption>
          <thead>
            <tr>
              ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${top.map((entry, index) => this.renderEntry(entry, index + 1))}
          </tbody>
        </table>
      </div>
      ${isBeaten ? html`<p class="muted">${msg(str`Your record is ${unassistedBest}, from a game that was not finished without help.`)}</p>` : nothing}
    `;
  }

  private renderEntry({ lineage, score, facts, at }: RecordEntry, place: number): TemplateResult {
    const { run, state } = this.store;
    const date = formatDate(at, { dateStyle: 'short' });
    return html`
      <tr aria-current=${lineage === run.info.lineage ? 'true' : 'false'}>
        <td>${place}</td>
        <td class="score">${score}</td>
        <td>${facts['level']}</td>
        <td>${facts['lines']}</td>
        <td class="time">${formatTicks(facts['ticks'] ?? 0, state.mode === 'sprint' ? 2 : 0)}</td>
        <td>${date}</td>
      </tr>
    `;
  }
}

export function openRecords(router: Routing, store: GameStore<GameBlocks>): void {
  openSheet(
    router,
    () => msg('Records'),
    () => html`<blocks-records .store=${store}></blocks-records>`,
  );
}
