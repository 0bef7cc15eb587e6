import type { Game, Rules } from './rules';
import type { GameStore } from './store';

/** What a game's screen is handed: the store, and the commands that reach beyond one run. */
export interface GameSession<G extends Game> {
  /** The latest version. The run on screen may be of an earlier one. */
  readonly rules: Rules<G>;
  readonly store: GameStore<G>;
  /** Starts again, by default with the same options. The game it displaces is kept. */
  newGame(options?: G['options']): void;
  /** Brings back the game that this one displaced, or the earlier one that is named. */
  restore(id?: string): void;
  /** Opens one particular run. False if it is not stored, and undefined if storage did not say. */
  resume(id: string): Promise<boolean | undefined>;
  /** Saves now. Completed turns are saved without asking. */
  save(): void;
}
