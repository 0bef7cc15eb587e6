// What a review says, and how it is summed up from the grade of each move.
import type { Board, Direction } from '../../games/2048/board';
import type { Engine } from '../advice';
import type { Reason } from '../reasons/reason';
import { type HabitReport, judgeHabits, type Sighting } from './habit-report';

export type { Reason };

/** A board, and the move that was made on it. */
export interface Turn {
  readonly board: Board;
  readonly played: Direction;
  /** The move is not the player's, and is not graded. */
  readonly isAutoplay?: boolean;
}

export interface Fault {
  readonly severity: 'blunder' | 'mistake' | 'inaccuracy';
  readonly better: Direction;
  /** Every move that is about as good as the best, `better` among them. */
  readonly good: readonly Direction[];
  /** From 0 to 1: the share of the game's prospects that the move gave up. */
  readonly loss: number;
  readonly reason: Reason;
}

export interface Grade {
  /** The board's safety before the move, from 0 to 1. */
  readonly value: number;
  /** From 0 to 1. Absent when the move was forced, or nothing tells the moves apart. */
  readonly quality?: number;
  /** The mean quality of the legal moves: what a random one would have had. */
  readonly byChance?: number;
  readonly fault?: Fault;
  readonly sightings?: readonly Sighting[];
  readonly engine: Engine;
}

export interface KeyMove extends Turn, Fault {
  /** How many moves came before it. */
  readonly index: number;
}

export interface Review extends HabitReport {
  /** From 0 for random play to 100 for the coach's, or null if no move could be graded. */
  readonly accuracy: number | null;
  /** How many moves the accuracy rests on. */
  readonly graded: number;
  /** How many of those mattered: a move at random would not have been about as good as the best. */
  readonly mattered: number;
  /** How many of those that mattered were played about as well as the best. */
  readonly sound: number;
  /** One for each turn. */
  readonly values: readonly number[];
  /** The few costliest whose reason shows on a board, worst first. */
  readonly keyMoves: readonly KeyMove[];
  readonly counts: Readonly<Record<Fault['severity'], number>>;
  /** Set when the review had only risk to go on, from this turn onwards. */
  readonly riskOnly: { readonly from: number; readonly engine: Engine } | null;
}

const KEY_MOVES = 5;
/** Faults this close together tell one story, so only the worst is shown. */
const KEY_MOVE_GAP = 3;
/** So do those among a game's last moves, where nearly every slip is costly. */
const ENDING = 10;
const SOUND_QUALITY = 0.95;

/** The share of what random moves would have lost that the player's moves did not. */
function accuracyOf(graded: readonly Grade[]): number | null {
  const lost = graded.reduce((sum, { quality = 1 }) => sum + 1 - quality, 0);
  const atStake = graded.reduce((sum, { byChance = 1 }) => sum + 1 - byChance, 0);
  return atStake > 0 ? 100 * Math.max(0, 1 - lost / atStake) : null;
}

function keyMovesAmong(faults: readonly KeyMove[], length: number): KeyMove[] {
  const areOneStory = (first: KeyMove, second: KeyMove): boolean =>
    Math.abs(first.index - second.index) <= KEY_MOVE_GAP ||
    Math.min(first.index, second.index) >= length - ENDING;
  const keyMoves: KeyMove[] = [];
  for (const fault of faults.toSorted((first, second) => second.loss - first.loss)) {
    const isNew = !keyMoves.some((other) => areOneStory(fault, other));
    if (isNew && fault.reason.code !== 'outlook') keyMoves.push(fault);
    if (keyMoves.length === KEY_MOVES) break;
  }
  return keyMoves;
}

export function summarize(turns: readonly Turn[], grades: readonly Grade[]): Review {
  const graded = grades.filter(({ quality }) => quality !== undefined);
  const accuracy = accuracyOf(graded);
  const mattered = graded.filter(({ byChance = 1 }) => byChance < SOUND_QUALITY);
  const faults = turns.flatMap((turn, index): KeyMove[] => {
    const fault = grades[index]?.fault;
    return fault ? [{ ...turn, ...fault, index }] : [];
  });
  const counts = { blunder: 0, mistake: 0, inaccuracy: 0 };
  for (const { severity } of faults) counts[severity]++;
  const keyMoves = keyMovesAmong(faults, turns.length);
  const from = grades.findIndex(({ engine }) => engine.name === 'heuristic');
  const engine = grades[from]?.engine;
  return {
    accuracy,
    graded: graded.length,
    mattered: mattered.length,
    sound: mattered.filter(({ quality = 0 }) => quality >= SOUND_QUALITY).length,
    values: grades.map(({ value }) => value),
    keyMoves,
    counts,
    riskOnly: engine ? { from, engine } : null,
    ...judgeHabits(
      grades.map(({ sightings = [] }) => sightings),
      accuracy ?? 0,
      keyMoves.map(({ index }) => index),
    ),
  };
}
