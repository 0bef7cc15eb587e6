import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { GameSession } from '../../engine/game-session';
import { offersRestore } from '../../engine/history';
import { type Game2048, goalOf, topTile } from '../../games/2048/rules';
import { msg, str } from '../../i18n/words';
import { AppElement, withBaseStyles } from '../../ui/app-element';
import { Observer } from '../../ui/controllers';
import styles from './game-status.css?inline';

/** The line beside the board during play: the goal, or the way back to another game. */
@customElement('game-status')
export class GameStatus extends AppElement {
  static override styles = withBaseStyles(styles);

  @property({ attribute: false }) session!: GameSession<Game2048>;

  constructor() {
    super();
    new Observer(this, () => this.session.store);
  }

  protected override render(): TemplateResult {
    const { state, run } = this.session.store;
    const goal = state.won ? 2 * topTile(state) : goalOf(state);
    const restore = offersRestore(run)
      ? html`<button @click=${() => this.session.restore()}>${msg('Restore')}</button>`
      : undefined;
    if (run.info.kind === 'practice') {
      return html`<div class="line">
        ${msg('Practice')} ${restore}<a class="button" href="#/2048">${msg('Leave')}</a>
      </div>`;
    }
    return html`<div class="line">
      ${restore ? msg('Your previous game is kept.') : msg(str`Join the tiles to reach ${goal}`)}
      ${restore}
    </div>`;
  }
}
