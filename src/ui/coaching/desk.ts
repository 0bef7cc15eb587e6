import { Observable } from '../../engine/observable';
import type { GameStore } from '../../engine/store';
import type { Direction } from '../../games/2048/board';
import type { Game2048 } from '../../games/2048/rules';

export const SPEEDS = ['slow', 'normal', 'fast', 'max'] as const;
export type Speed = (typeof SPEEDS)[number];

/** Which engine answered. Texts are functions, so that they follow a change of language. */
export interface Source {
  readonly name: () => string;
  readonly explain: () => string;
  /** The way to a better engine, where there is one. */
  readonly remedy?: { readonly label: () => string; readonly run: () => Promise<unknown> };
}

export interface RatedMove {
  readonly direction: Direction;
  /** 1 for the best move, and towards 0 for worse ones. */
  readonly value: number;
  readonly risk: number;
}

export interface Hint {
  /** The legal moves, best first. */
  readonly moves: readonly RatedMove[];
  /** A risk is the chance that the game ends within this many moves. */
  readonly riskMoves: number;
  readonly source: Source;
}

export interface AutoplayView {
  readonly type: 'autoplay';
  readonly isRunning: boolean;
  readonly speed: Speed;
  /** Whether it has made the goal tile since it started. */
  readonly hasWon: boolean;
  readonly source: Source | undefined;
}

export type CoachView =
  | { readonly type: 'thinking' | 'failed' }
  | { readonly type: 'hint'; readonly hint: Hint }
  | AutoplayView;

export type CoachCommand = 'toggleHint' | 'toggleAutoplay' | 'changeSpeed' | 'dismiss';

/** A game on screen, until the signal aborts. */
export interface Sitting {
  readonly store: GameStore<Game2048>;
  readonly signal: AbortSignal;
}

/** Where the coach's elements and the app meet. It publishes when there is something else to show. */
class Desk extends Observable {
  readonly sittings = new Observable<Sitting>();
  readonly commands = new Observable<CoachCommand>();
  view: CoachView | undefined;

  get hint(): Hint | undefined {
    return this.view?.type === 'hint' ? this.view.hint : undefined;
  }

  show(view: CoachView | undefined): void {
    if (view === this.view) return;
    this.view = view;
    this.publish();
  }
}

export const desk = new Desk();
