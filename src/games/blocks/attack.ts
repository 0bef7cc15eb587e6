import { type Feat, lookUp } from './scoring';
import type { Spin } from './turning';

/** Waiting rows rise when a piece locks without clearing, but no more than this many at once. */
export const MOST_GARBAGE_AT_ONCE = 8;

/** By lines cleared. */
const ROWS_SENT: Record<Spin, readonly number[]> = {
  none: [0, 0, 1, 2, 4],
  mini: [0, 0, 1],
  full: [0, 2, 4, 6],
};
const COMBO_ROWS = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const PERFECT_ROWS = 10;

/** The garbage rows that a locked piece sends, before any cancel those waiting for its player. */
export function attackOf({ lines, spin, backToBack, combo, perfect }: Feat): number {
  if (lines === 0) return 0;
  if (perfect) return PERFECT_ROWS;
  return lookUp(ROWS_SENT[spin], lines) + Number(backToBack) + lookUp(COMBO_ROWS, combo);
}
