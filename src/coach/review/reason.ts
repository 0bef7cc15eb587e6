import type { Board, Direction } from '../../games/2048/board';
import { contrastOf } from '../reasons/compare';
import type { Fact } from '../reasons/reason';

const FIRST_CODES = ['risk', 'left-corner', 'missed-merge', 'space', 'trapped', 'pair', 'outlook'];

/** @deprecated Use `contrastOf`. This has no marks, and calls each newer kind of reason `order`. */
export function reasonFor(
  board: Board,
  played: Direction,
  better: Direction,
): Fact | { readonly code: 'order' } {
  const { marks: _, ...fact } = contrastOf(board, played, better).reason;
  return FIRST_CODES.includes(fact.code) ? fact : { code: 'order' };
}
