import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Change } from '../../engine/store';
import type { Table } from '../../engine/table';
import { type Game2048, goalOf, topTile } from '../../games/2048/rules';
import { withBaseStyles } from '../app-element';
import { Observer } from '../controllers';
import { offersRestore } from '../restore';
import { TrimElement } from '../trim-element';
import styles from './game-status.css?inline';

/** The win never stops play, so it stays up for some moves, or a quick player would miss it. */
const WIN_SHOWN_FOR_MOVES = 8;

/** The one line beside the board: the goal, the win, the end, or the way back to another game. */
@customElement('game-status')
export class GameStatus extends TrimElement {
  static override styles = withBaseStyles(styles);

  @property({ attribute: false }) table!: Table<Game2048>;

  /** The move that won, while the win is on show. */
  private wonAt: number | undefined;

  constructor() {
    super();
    new Observer(
      this,
      () => this.table.store,
      (change) => this.onChange(change),
    );
  }

  protected override render(): TemplateResult {
    const { kind } = this.table.store.run.info;
    if ((kind === 'daily' || kind === 'challenge') && this.wonAt === undefined) {
      void import('../replays/contest-line');
      return html`<contest-line .table=${this.table}></contest-line>`;
    }
    const outcome = this.renderOutcome();
    return html`<div>
      <div role="status">${outcome}</div>
      ${outcome ? nothing : this.renderGuide()}
    </div>`;
  }

  private onChange(change: Change<Game2048>): void {
    const { store } = this.table;
    const { moves, won } = store.state;
    const outstayed = moves >= (this.wonAt ?? moves) + WIN_SHOWN_FOR_MOVES;
    if (change.cause === 'open' || !won || outstayed) this.wonAt = undefined;
    if (change.cause === 'play' && won && !store.run.info.celebrated) {
      this.wonAt = moves;
      store.annotate({ celebrated: true });
    }
    this.requestUpdate();
  }

  private keepGoing(): void {
    this.wonAt = undefined;
    this.requestUpdate();
  }

  private renderOutcome(): TemplateResult | undefined {
    const { state, run } = this.table.store;
    const { over } = run.summary;
    if (this.wonAt !== undefined) {
      return html`
        <div class="line won">
          <span
            ><strong>${msg('You win!')}</strong>
            ${over ? msg('Game over') : msg(str`${goalOf(state)} in ${this.wonAt} moves`)}</span
          >
          ${over ? nothing : html`<button @click=${() => this.keepGoing()}>${msg('Keep going')}</button>`}
        </div>
      `;
    }
    if (!over) return undefined;
    return html`
      <game-ending class="line over" .run=${run}><strong>${msg('Game over')}</strong></game-ending>
    `;
  }

  private renderGuide(): TemplateResult {
    const { state, run } = this.table.store;
    const goal = state.won ? 2 * topTile(state) : goalOf(state);
    const restore = offersRestore(run)
      ? html`<button @click=${() => this.table.restore()}>${msg('Restore')}</button>`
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
