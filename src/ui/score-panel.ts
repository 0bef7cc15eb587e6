import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { isRanked } from '../engine/records';
import type { Game } from '../engine/rules';
import type { GameStore } from '../engine/store';
import { msg, str } from '../i18n/words';
import { AppElement, withBaseStyles } from './app-element';
import { exposeSize, Observer } from './controllers';
import styles from './score-panel.css?inline';

function renderBox(
  part: string,
  label: string,
  value: number | string,
  note: string,
  isHidden: boolean,
  extra?: TemplateResult,
): TemplateResult {
  return html`
    <div class="box" ?hidden=${isHidden}>
      <span class="label">${label}<span class="note">${note}</span></span>
      <span part=${part} style="--digits:${String(value).length}">${value}</span>
      ${extra}
    </div>
  `;
}

/** The score and the best score of any game. Its content lies over the score. */
@customElement('score-panel')
export class ScorePanel extends AppElement {
  static override styles = withBaseStyles(styles);

  @property({ attribute: false }) store: GameStore<Game> | undefined;
  /** Shown in place of the best score, in a game that is judged by time. */
  @property() bestTime: string | undefined;

  private shown: { score?: number; assisted?: boolean } = {};

  constructor() {
    super();
    exposeSize(this);
    new Observer(
      this,
      () => this.store,
      ({ cause }) => {
        // Most steps change nothing here, and Blocks makes sixty a second.
        if (cause !== 'play' || this.isStale()) this.requestUpdate();
      },
    );
  }

  private isStale(): boolean {
    const run = this.store?.run;
    return run?.summary.score !== this.shown.score || run?.info.assisted !== this.shown.assisted;
  }

  protected override render(): TemplateResult | undefined {
    if (!this.store) return undefined;
    const { bestTime } = this;
    const { run } = this.store;
    const { summary, info } = run;
    const { best, unassistedBest } = this.store.records;
    this.shown = { score: summary.score, assisted: info.assisted };
    const apart = unassistedBest < best ? msg(str`${unassistedBest} unassisted`) : '';
    const slot = html`<slot></slot>`;
    return html`
      ${renderBox('score', msg('Score'), summary.score, info.assisted ? msg('Assisted') : '', false, slot)}
      ${renderBox('best', msg('Best'), best, apart, !!bestTime || !(best || isRanked(run)))}
      ${bestTime && renderBox('time', msg('Best time'), bestTime, '', false)}
    `;
  }
}
