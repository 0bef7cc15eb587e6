// From a run to what is shown of it. The app and `npm run review` both come this way.
import type { Run } from '../../engine/run';
import { directionOf, type Game2048 } from '../../games/2048/rules';
import type { Review, Turn } from './report';
import { safetyOf } from './safety';

/** Bounds the wait and the memory. A longer game is reviewed over its last moves. */
const MOST_MOVES = 20_000;

/** How many of a run's moves come before the first that is reviewed. */
export function reviewStart({ length }: Run<Game2048>): number {
  return Math.max(0, length - MOST_MOVES);
}

export function* turnsToReview(
  run: Run<Game2048>,
  isAutoplay: (cursor: number) => boolean,
): Generator<Turn> {
  for (let cursor = reviewStart(run), input; (input = run.inputAt(cursor)); cursor++)
    yield {
      board: run.stateAt(cursor),
      played: directionOf(input),
      isAutoplay: isAutoplay(cursor),
    };
}

/** Rounds the accuracy, adds the last position's value, and puts the key moves in order of play. */
export function finishReview(review: Review, run: Run<Game2048>): Review {
  const { accuracy, values, keyMoves } = review;
  return {
    ...review,
    accuracy: accuracy && Math.round(accuracy),
    values: [...values, safetyOf(run.stateAt(run.length))],
    keyMoves: keyMoves.toSorted((first, second) => first.index - second.index),
  };
}
