import type { Result } from './result';
import type { Game, Rules } from './rules';

/** A moment worth marking in a replay: a new top tile, a quad, a spin. */
export interface Milestone {
  readonly kind: string;
  readonly value: number;
}

/** What replays, dailies and challenges need to know of a game, beyond its rules. */
export interface Profile<G extends Game> {
  /** The latest, except in the profile of a replay, which has those that it is played by. */
  readonly rules: Rules<G>;
  readonly dailyOptions: G['options'];
  /** The input that stands for time passing, in a game that runs against the clock. */
  readonly tick?: G['input'];
  /** How fast a replay plays at normal speed. */
  readonly beatsPerSecond: number;
  /** How far a game has come, by the measure that players share: ticks if it has them, or moves. */
  beats(state: G['state']): number;
  /** The inverse of `makeParams`, in the rules of that version or else the latest. */
  parseOptions(
    params: Readonly<Record<string, string>>,
    version?: number,
  ): Result<G['options'], unknown>;
  milestoneOf(effect: G['effect']): Milestone | undefined;
}
