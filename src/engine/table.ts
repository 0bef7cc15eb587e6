import type { Game } from './rules';
import type { Run } from './run';
import type { GameStore } from './store';

/** What a game's screen is handed: the store, and the commands that reach beyond one run. */
export interface Table<G extends Game> {
  readonly store: GameStore<G>;
  /** The game that a challenge is played against, once it has been read. */
  rival?: Run<G> | undefined;
  /** Starts again, by default with the same options. The game it displaces is kept. */
  newGame(options?: G['options']): void;
  /** Brings back the game that this one displaced. */
  restore(): void;
  /** Saves now. Completed turns are saved without asking. */
  save(): void;
}
