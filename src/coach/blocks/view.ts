import type { Field } from '../../games/blocks/field';
import { MODE_RULES } from '../../games/blocks/modes';
import type { Move } from '../../games/blocks/moves';
import type { Cell, Piece, PieceType } from '../../games/blocks/pieces';
import { previewsOf } from '../../games/blocks/snapshot';
import type { State } from '../../games/blocks/state';

/** From here a piece lands within a few ticks, before a player can carry it over anything. */
const INSTANT_LEVEL = 15;

/** What the coach is shown of a game of Blocks: no more than the player sees. */
export interface BlocksView {
  readonly field: Field;
  readonly piece: Piece;
  readonly next: readonly PieceType[];
  readonly fallsAtOnce: boolean;
}

export interface Placement {
  /** Where the piece should rest. */
  readonly piece: Piece;
  readonly cells: readonly Cell[];
  /** What takes it there from where it is, ending with a hard drop. */
  readonly inputs: readonly Move[];
}

/** Null while no piece is in play. */
export function viewOf(state: State): BlocksView | null {
  const { field, piece, mode, level } = state;
  const fallsAtOnce = !MODE_RULES[mode].relaxed && level >= INSTANT_LEVEL;
  return piece && { field, piece, next: previewsOf(state), fallsAtOnce };
}
