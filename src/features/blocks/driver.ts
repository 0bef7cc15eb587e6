import type { GameSession } from '../../engine/game-session';
import { Observable } from '../../engine/observable';
import type { Change, GameStore } from '../../engine/store';
import { MODE_RULES } from '../../games/blocks/modes';
import { INPUT_OF } from '../../games/blocks/moves';
import type { GameBlocks } from '../../games/blocks/rules';
import type { Phase } from '../../games/blocks/snapshot';
import { fallPerRow, TICKS_PER_SECOND } from '../../games/blocks/timing';
import { AutoRepeat, type Handling, type Repeating } from '../../input/auto-repeat';
import type { Action } from '../../input/piece-actions';
import { Ticker } from '../../ui/ticker';
import { preferences } from './preferences';

const TICK_MS = 1000 / TICKS_PER_SECOND;
const COUNT_FROM = 3;
const TICKS_PER_COUNT = 22;

/**
 * Moves a game of Blocks on: its phase, its clock, and what the player holds down. Every device
 * speaks to the game through this. It publishes when the phase or the countdown's number changes.
 */
export class Driver extends Observable {
  phase: Phase = 'paused';

  private countdownTicks = 0;
  private readonly repeat = new AutoRepeat();
  private readonly ticker = new Ticker(TICK_MS, () => this.tick());

  constructor(private readonly session: () => GameSession<GameBlocks>) {
    super();
  }

  get store(): GameStore<GameBlocks> {
    return this.session().store;
  }

  get isRunning(): boolean {
    return this.phase === 'playing' || this.phase === 'countdown';
  }

  /** The number that the countdown shows. */
  get count(): number {
    return Math.ceil(this.countdownTicks / TICKS_PER_COUNT);
  }

  /** Takes up the store's game. Nothing can happen by itself in practice, so that need not wait. */
  open(): void {
    const { ending, mode } = this.store.state;
    this.repeat.releaseAll();
    if (ending) this.enter('over');
    else this.enter(mode === 'practice' && !document.hidden ? 'playing' : 'paused');
  }

  follow(change: Change<GameBlocks>): void {
    const { ending } = this.store.state;
    if (change.cause === 'open') this.open();
    else if (ending && this.phase !== 'over') this.enter('over');
    else if (!ending && this.phase === 'over') this.enter('playing');
    else if (change.cause === 'play' && change.effects.some(({ type }) => type === 'won'))
      this.pause();
  }

  /** Starts or resumes. After the end, it starts the next game. */
  proceed(): void {
    if (this.phase === 'over') this.session().newGame();
    if (this.phase !== 'paused') return;
    const { run, state } = this.store;
    if (run.summary.won && !run.info.celebrated) this.store.annotate({ celebrated: true });
    this.countdownTicks = COUNT_FROM * TICKS_PER_COUNT;
    this.enter(MODE_RULES[state.mode].relaxed ? 'playing' : 'countdown');
  }

  pause(): void {
    if (!this.isRunning) return;
    this.enter('paused');
    this.session().save();
  }

  /** `source` names the key, button or finger, and holds the action until it is released. */
  press(source: string, action: Action): void {
    // A direction held through the countdown is charged when the piece starts to fall.
    if (this.isRunning && (action === 'left' || action === 'right' || action === 'softDrop'))
      this.repeat.press(source, action);
    this.act(action);
  }

  release(source: string): void {
    this.repeat.release(source);
  }

  releaseAll(): void {
    this.repeat.releaseAll();
  }

  act(action: Action): void {
    if (action !== 'pause') {
      if (this.phase === 'playing') this.store.play(INPUT_OF[action]);
    } else if (this.phase === 'paused') {
      this.proceed();
    } else {
      this.pause();
    }
  }

  undo(): void {
    if (MODE_RULES[this.store.state.mode].relaxed) this.store.undo();
  }

  private enter(phase: Phase): void {
    const wasRunning = this.isRunning;
    this.phase = phase;
    if (!this.isRunning) {
      this.ticker.stop();
      this.repeat.releaseAll();
    } else if (!wasRunning) {
      this.ticker.start();
    }
    this.publish();
  }

  private tick(): void {
    if (this.repeat.isHolding)
      this.repeat.advance(TICK_MS, this.readHandling(), (action) => this.repeatOnce(action));
    // The clock of a position starts with its first move, so one that is only looked at is not kept.
    if (this.store.state.mode === 'practice' && this.store.run.length === 0) return;
    if (this.phase === 'playing') this.store.play(INPUT_OF.tick);
    else if (--this.countdownTicks === 0) this.enter('playing');
    else if (this.countdownTicks % TICKS_PER_COUNT === 0) this.publish();
  }

  private readHandling(): Handling {
    const { mode, level } = this.store.state;
    const rowMs = fallPerRow(MODE_RULES[mode].relaxed ? 1 : level) / TICKS_PER_SECOND / 1000;
    const factor = preferences.softDrop.value;
    return {
      delay: preferences.das.value,
      shiftInterval: preferences.arr.value,
      dropInterval: factor === 'instant' ? 0 : rowMs / Number(factor),
    };
  }

  /** Unlike a press, a repeat is not kept during a clear, and is not reported as blocked. */
  private repeatOnce(action: Repeating): boolean {
    const { run, state } = this.store;
    const input = INPUT_OF[action];
    const canMove = this.phase === 'playing' && state.piece && !state.buffer;
    if (!canMove || !run.rules.step(state, input)) return false;
    this.store.play(input);
    return true;
  }
}
