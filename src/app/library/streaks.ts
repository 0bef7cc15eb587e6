import { type Beginning, type Streaks, streaksOf } from '../../engine/daily';
import { today } from '../../i18n/calendar';
import { type PuzzleRecords, solutionOf } from '../drills/puzzle';

/** A game has one streak, which either its challenge or its puzzle keeps going. */
export function streaksNow(
  attempts: ReadonlyMap<number, Beginning>,
  puzzles: PuzzleRecords,
): Streaks {
  const days = [...attempts];
  for (const [day, record] of puzzles) {
    const solution = solutionOf(record);
    if (solution) days.push([day, solution]);
  }
  return streaksOf(days, today(), Date.now());
}
