import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { GameStore } from '../../engine/store';
import { type Game2048, goalOf, topTile } from '../../games/2048/rules';
import { msg, str } from '../../i18n/words';
import { AppElement, withBaseStyles } from '../../ui/app-element';
import { Observer } from '../../ui/controllers';
import styles from './game-outcome.css?inline';
import lineStyles from './game-status.css?inline';
import type { WinNotice } from './win-notice';

/** The win, or how a game ended and the ways to look back on it. */
@customElement('game-outcome')
export class GameOutcome extends AppElement {
  static override styles = withBaseStyles(lineStyles, styles);

  @property({ attribute: false }) store!: GameStore<Game2048>;
  @property({ attribute: false }) win!: WinNotice;
  /** The move that won, while the win is on show. */
  @property({ attribute: false }) wonAt: number | undefined;
  @property({ type: Boolean }) isShown = false;

  constructor() {
    super();
    new Observer(this, () => (this.isShown ? this.store : undefined));
  }

  protected override render(): TemplateResult {
    const line = (): TemplateResult =>
      this.wonAt === undefined ? this.renderEnd() : this.renderWin(this.wonAt);
    return html`<div role="status">${this.isShown ? line() : nothing}</div>`;
  }

  private renderWin(wonAt: number): TemplateResult {
    const { state, run } = this.store;
    const { over } = run.summary;
    return html`
      <div class="line won">
        <span
          ><strong>${msg('You win!')}</strong>
          ${over ? msg('Game over') : msg(str`${goalOf(state)} in ${wonAt} moves`)}</span
        >
        ${over ? nothing : html`<button @click=${() => this.win.dismiss()}>${msg('Keep going')}</button>`}
      </div>
    `;
  }

  private renderEnd(): TemplateResult {
    const { state, info } = this.store.run;
    return html`
      <div class="line over">
        <div>
          <strong>${msg('Game over')}</strong
          ><span>${msg(str`Top tile ${topTile(state)} · Moves ${state.moves}`)}</span>
        </div>
        <a class="button" href="#/replay?game=${info.id}">${msg('Replay')}</a>
        <a class="button" href="#/review?game=${info.id}">${msg('Review')}</a>
      </div>
    `;
  }
}
