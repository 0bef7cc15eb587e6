import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { GameSession } from '../../engine/game-session';
import { offersRestore } from '../../engine/history';
import { isContest } from '../../engine/run-info';
import type { GameBlocks } from '../../games/blocks/rules';
import type { State } from '../../games/blocks/state';
import { TICKS_PER_SECOND } from '../../games/blocks/timing';
import { msg, str } from '../../i18n/words';
import { AppElement, withBaseStyles } from '../../ui/app-element';
import { Observer } from '../../ui/controllers';
import { icon } from '../../ui/icons/icon';
import { HELP, PIECE, SLIDERS, TROPHY } from '../../ui/icons/pages';
import { openSheet, type Routing } from '../../ui/modal-sheet';
import { openControls } from './blocks-controls';
import styles from './blocks-menu.css?inline';
import { openRecords } from './blocks-records';
import type { Driver } from './driver';
import { renderHelp } from './guide';
import { openModes } from './mode-picker';
import { formatTicks, MODE_AIMS, MODE_NAMES } from './words';

function renderSummary({ ticks, pieces, tally }: State): TemplateResult {
  const facts = [
    [msg('Time'), formatTicks(ticks, 2)],
    [msg('Pieces/s'), ((pieces * TICKS_PER_SECOND) / Math.max(ticks, 1)).toFixed(2)],
    [msg('Quads'), tally.quads],
    [msg('Spins'), tally.spins],
    [msg('Combo'), tally.combo],
  ];
  return html`<dl>
    ${facts.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

function renderTool(picture: string, name: string, open: () => void): TemplateResult {
  return html`<button class="quiet" @click=${open}>${icon(picture)}${name}</button>`;
}

/** What a game of Blocks shows while it is not running: the start, a pause, the win or the end. */
@customElement('blocks-menu')
export class BlocksMenu extends AppElement {
  static override styles = withBaseStyles(styles);

  @property({ attribute: false }) session!: GameSession<GameBlocks>;
  @property({ attribute: false }) driver!: Driver;
  @property({ attribute: false }) router!: Routing;

  @query('h2') private heading!: HTMLElement;

  constructor() {
    super();
    new Observer(
      this,
      () => this.session.store,
      ({ cause }) => {
        this.requestUpdate();
        if (cause === 'open') this.takeFocus();
      },
    );
  }

  protected override firstUpdated(): void {
    this.takeFocus();
  }

  protected override render(): TemplateResult {
    const { router } = this;
    const { store } = this.session;
    const { state, run } = store;
    const isNewWin = run.summary.won && !run.info.celebrated;
    const hasResult = run.summary.over || isNewWin;
    return html`
      <section class=${hasResult ? 'result' : ''} aria-labelledby="heading">
        <header>
          <h2 id="heading" tabindex="-1">${this.headline(isNewWin)}</h2>
          <span>${hasResult ? this.standing() : this.context()}</span>
        </header>
        ${hasResult ? renderSummary(state) : html`<p>${MODE_AIMS[state.mode]()}</p>`}
        <div class="choices">
          <button class="primary" @click=${() => this.driver.proceed()}>
            ${this.invitation(isNewWin)}
          </button>
          ${
            run.cursor > 0 && !run.summary.over
              ? html`<button @click=${() => this.session.newGame()}>${msg('New game')}</button>`
              : nothing
          }
          ${run.summary.over ? html`<a class="button" href="#/replay?game=${run.info.id}">${msg('Replay')}</a>` : nothing}
          ${offersRestore(run) ? html`<button @click=${() => this.session.restore()}>${msg('Restore')}</button>` : nothing}
        </div>
        <div class="tools">
          ${renderTool(PIECE, msg('Mode'), () => openModes(router, run.info.options))}
          ${renderTool(TROPHY, msg('Records'), () => openRecords(router, store))}
          ${renderTool(SLIDERS, msg('Controls'), () => openControls(router))}
          ${renderTool(HELP, msg('Help'), () => openSheet(router, () => msg('How to play'), renderHelp))}
        </div>
      </section>
    `;
  }

  /** The heading, not a button: a hard drop that comes too late must not press anything. */
  private takeFocus(): void {
    this.heading?.focus({ preventScroll: true });
  }

  private headline(isNewWin: boolean): string {
    const { state, run } = this.session.store;
    if (state.ending === 'goal') return msg('Finished!');
    if (state.ending === 'time') return msg('Time’s up');
    if (state.ending) return msg('Game over');
    if (isNewWin) return msg('You win!');
    return run.cursor > 0 ? msg('Paused') : MODE_NAMES[state.mode]();
  }

  /** The mode, unless that is the headline. Sprint's best is a time, which the score panel lacks. */
  private context(): string {
    const { run, records, state } = this.session.store;
    if (run.cursor > 0) return MODE_NAMES[state.mode]();
    const ticks = state.mode === 'sprint' && records.top[0]?.facts['ticks'];
    return ticks ? msg(str`Best time ${formatTicks(ticks, 2)}`) : '';
  }

  private standing(): string {
    const { run, records, state } = this.session.store;
    const place = records.top.findIndex(({ lineage }) => lineage === run.info.lineage) + 1;
    if (place === 0) return MODE_NAMES[state.mode]();
    return place === 1 ? msg('New record') : msg(str`No. ${place} in your top ten`);
  }

  private invitation(isNewWin: boolean): string {
    const { run } = this.session.store;
    // What follows a daily or a challenge is a regular game, not that one again.
    if (run.summary.over) return isContest(run.info) ? msg('New game') : msg('Play again');
    if (isNewWin) return msg('Keep going');
    return run.cursor > 0 ? msg('Resume') : msg('Start');
  }
}
