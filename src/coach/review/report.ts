// What a review says, and how it is summed up from the grade of each move.
import type { Board, Direction } from '../../games/2048/board';
import type { Engine } from '../advice';
import type { Reason } from '../reasons/reason';

export type { Reason };

/** A board, and the move that the player made on it. */
export interface Turn {
  readonly board: Board;
  readonly played: Direction;
}

export interface Fault {
  readonly severity: 'blunder' | 'mistake' | 'inaccuracy';
  readonly better: Direction;
  /** From 0 to 1: the share of the game's prospects that the move gave up. */
  readonly loss: number;
  readonly reason: Reason;
}

export interface Grade {
  /** The board's value before the move, from 0 (lost) to 1 (safe). */
  readonly value: number;
  /** From 0 to 1. Absent when the move was forced, or nothing tells the moves apart. */
  readonly quality?: number;
  readonly fault?: Fault;
  readonly engine: Engine;
}

export interface KeyMove extends Turn, Fault {
  /** How many moves came before it. */
  readonly index: number;
}

export interface Review {
  /** From 0 to 100, or null if no move could be graded. */
  readonly accuracy: number | null;
  /** How many moves the accuracy rests on. */
  readonly graded: number;
  /** One for each turn. */
  readonly values: readonly number[];
  /** The few costliest, worst first. */
  readonly keyMoves: readonly KeyMove[];
  readonly counts: Readonly<Record<Fault['severity'], number>>;
  /** Set when the review had only risk to go on, from this turn onwards. */
  readonly riskOnly: { readonly from: number; readonly engine: Engine } | null;
}

const KEY_MOVES = 5;
/** Faults this close together tell one story, so only the worst is shown. */
const KEY_MOVE_GAP = 3;

export function summarize(turns: readonly Turn[], grades: readonly Grade[]): Review {
  const qualities = grades.flatMap(({ quality }) => quality ?? []);
  const faults = turns.flatMap((turn, index): KeyMove[] => {
    const fault = grades[index]?.fault;
    return fault ? [{ ...turn, ...fault, index }] : [];
  });
  const counts = { blunder: 0, mistake: 0, inaccuracy: 0 };
  const keyMoves: KeyMove[] = [];
  for (const fault of faults.sort((first, second) => second.loss - first.loss)) {
    counts[fault.severity]++;
    const isApart = keyMoves.every(({ index }) => Math.abs(index - fault.index) > KEY_MOVE_GAP);
    if (isApart && keyMoves.length < KEY_MOVES) keyMoves.push(fault);
  }
  const from = grades.findIndex(({ engine }) => engine.name === 'heuristic');
  const engine = grades[from]?.engine;
  const total = qualities.reduce((sum, quality) => sum + quality, 0);
  return {
    accuracy: qualities.length > 0 ? (100 * total) / qualities.length : null,
    graded: qualities.length,
    values: grades.map(({ value }) => value),
    keyMoves,
    counts,
    riskOnly: engine ? { from, engine } : null,
  };
}
