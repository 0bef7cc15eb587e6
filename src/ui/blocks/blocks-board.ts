import { msg, str } from '@lit/localize';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Change, GameStore } from '../../engine/store';
import type { Effect } from '../../games/blocks/draft';
import { MODE_RULES } from '../../games/blocks/modes';
import type { Piece } from '../../games/blocks/pieces';
import type { GameBlocks } from '../../games/blocks/rules';
import { type Phase, previewsOf, type Snapshot, snapshotOf } from '../../games/blocks/snapshot';
import type { State } from '../../games/blocks/state';
import { RISE_WARNING_TICKS, TICKS_PER_SECOND } from '../../games/blocks/timing';
import { AppElement, withBaseStyles } from '../app-element';
import { Observer, whileConnected } from '../controllers';
import styles from './blocks-board.css?inline';
import { BoardEffects } from './board-effects';
import { type BoardLayout, type Box, layOut } from './board-layout';
import { BoardPainter } from './board-painter';
import { WELL_COLOUR } from './looks';
import { formatTicks } from './words';

/** A fast replay can lock many pieces between two frames. Only the last few effects could be seen. */
const MOST_EFFECTS = 8;

function place({ x, y, width, height }: Box): string {
  return `--x:${x};--y:${y};--width:${width};--height:${height}`;
}

/** The time played, or the time left where there is a limit. */
function clockOf({ mode, ticks }: State): string {
  const { timeLimit } = MODE_RULES[mode];
  return formatTicks(timeLimit ? timeLimit - ticks + TICKS_PER_SECOND - 1 : ticks);
}

function isWarning({ rise, ticks, ending }: State): boolean {
  return !ending && rise !== null && rise.at - ticks <= RISE_WARNING_TICKS;
}

/** The field, the waiting pieces, and the level, lines and time of a game of Blocks. */
@customElement('blocks-board')
export class BlocksBoard extends AppElement {
  static override styles = withBaseStyles(styles);

  @property({ attribute: false }) store: GameStore<GameBlocks> | undefined;
  /** Whatever moves the game on. It is asked for the phase each time, so `snapshot` is never stale. */
  @property({ attribute: false }) driver: { readonly phase: Phase } | undefined;
  /** A place to outline. */
  @property({ attribute: false }) hint: Piece | undefined;
  /** A board that is only watched leaves touches to the page. */
  @property({ type: Boolean, reflect: true }) readonly = false;

  @state() private layout: BoardLayout = layOut(0, 0, 1);

  @query('canvas') private canvas!: HTMLCanvasElement;
  @query('.effects') private effectLayer!: HTMLElement;
  @query('.call-out') private callOut!: HTMLElement;

  private painter: BoardPainter | undefined;
  /** What has happened since the last paint. */
  private effects: Effect[] = [];
  private jumped = false;
  private rendered: State | undefined;

  constructor() {
    super();
    new Observer(
      this,
      () => this.store,
      (change) => this.onChange(change),
    );
    whileConnected(this, (signal) => {
      const observer = new ResizeObserver(() => this.measure());
      observer.observe(this);
      signal.addEventListener('abort', () => observer.disconnect());
      this.watchPixelRatio(signal);
    });
  }

  get snapshot(): Snapshot | undefined {
    return this.store && snapshotOf(this.store.state, this.driver?.phase ?? 'paused');
  }

  /** The side of a cell in CSS pixels. */
  get cellSize(): number {
    return this.layout.cell / this.layout.pixelRatio;
  }

  protected override render(): TemplateResult {
    const { layout } = this;
    const game = this.store?.state;
    this.rendered = game;
    return html`
      <div
        class="frame"
        style="--cell:${this.cellSize}px;--columns:${layout.width};--well:${WELL_COLOUR}"
      >
        <div class="well field" style=${place(layout.field)}></div>
        <div class="well caption" style=${place(layout.hold)}>${msg('Hold')}</div>
        <div class="well caption" style=${place(layout.next)}>${msg('Next')}</div>
        <canvas
          role="img"
          aria-label=${game ? this.describe(game) : nothing}
          @contextrestored=${() => this.measure()}
        ></canvas>
        <div class="over-field" style=${place(layout.field)}>
          <div class="effects"></div>
          <div class="warning" ?hidden=${!game || !isWarning(game)}>▲ ${msg('Row rising')} ▲</div>
          <div class="call-out" aria-live=${this.readonly ? 'off' : 'polite'}></div>
          <slot></slot>
        </div>
        <dl style=${place(layout.facts)}>${game && this.renderFacts(game)}</dl>
      </div>
    `;
  }

  protected override updated(changed: PropertyValues): void {
    if (this.painter?.layout !== this.layout)
      this.painter = new BoardPainter(this.canvas, this.layout);
    if (this.store) this.painter.paint(this.store.state, this.hint);

    const player = new BoardEffects(this.effectLayer, this.callOut);
    if (this.jumped || changed.has('store')) player.stop();
    player.play(this.effects.slice(-MOST_EFFECTS));
    this.effects = [];
    this.jumped = false;
  }

  private renderFacts(game: State): TemplateResult {
    const { goal = 0 } = MODE_RULES[game.mode];
    return html`
      <dt>${msg('Level')}</dt>
      <dd part="level">${game.level}</dd>
      <dt>${msg('Lines')}</dt>
      <dd>
        <span part="lines">${game.lines}</span><small ?hidden=${game.lines >= goal}>/${goal}</small>
      </dd>
      <dt>${msg('Time')}</dt>
      <dd part="time">${clockOf(game)}</dd>
    `;
  }

  private describe(game: State): string {
    const [piece, hold] = [game.piece?.type ?? '–', game.hold ?? '–'];
    const next = previewsOf(game).join(' ');
    return msg(
      str`Field, stacked ${game.field.length} high. Piece: ${piece}. Hold: ${hold}. Next: ${next}.`,
    );
  }

  private onChange(change: Change<GameBlocks>): void {
    if (change.cause === 'info' || change.cause === 'blocked') return;
    if ('effects' in change) this.effects.push(...change.effects);
    else this.jumped = true;
    if (this.jumped || this.effects.length > 0 || this.looksDifferent()) this.requestUpdate();
  }

  /** Most ticks change nothing that can be seen. */
  private looksDifferent(): boolean {
    const [before, now] = [this.rendered, this.store?.state];
    if (!before || !now) return true;
    return (
      before.piece !== now.piece ||
      clockOf(before) !== clockOf(now) ||
      isWarning(before) !== isWarning(now)
    );
  }

  private measure(): void {
    this.layout = layOut(this.clientWidth, this.clientHeight, devicePixelRatio);
  }

  /** Moving to another monitor changes the ratio without changing the size. */
  private watchPixelRatio(signal: AbortSignal): void {
    const onChange = (): void => {
      this.measure();
      this.watchPixelRatio(signal);
    };
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener('change', onChange, { signal, once: true });
  }
}
