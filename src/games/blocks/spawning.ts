import { Random } from '../../engine/random';
import { type Draft, end } from './draft';
import { fits } from './field';
import { bottomOf, entering, moved, type Piece, PIECE_TYPES, type PieceType } from './pieces';

export const PREVIEWS = 5;

/** Adds bags of seven until the previews would stay full after one more piece is taken. */
export function refillQueue({ state }: Draft): void {
  const random = new Random(state.random);
  while (state.queue.length <= PREVIEWS) {
    const bag = [...PIECE_TYPES];
    while (bag.length > 0) state.queue += bag.splice(random.below(bag.length), 1).join('');
  }
  state.random = random.state;
}

/** Puts a piece in play where it stands, with fresh timers. */
export function activate({ state }: Draft, piece: Piece): void {
  state.piece = piece;
  state.fall = state.lockTicks = state.lockResets = 0;
  state.lowestRow = bottomOf(piece);
  state.kick = null;
}

export function spawn(draft: Draft, type: PieceType): void {
  const { field } = draft.state;
  const piece = entering(type);
  if (fits(field, piece)) activate(draft, fits(field, piece, -1) ? moved(piece, 0, -1) : piece);
  else end(draft, 'block-out');
}

export function spawnNext(draft: Draft): void {
  refillQueue(draft);
  const { queue } = draft.state;
  draft.state.queue = queue.slice(1);
  spawn(draft, queue.charAt(0) as PieceType);
}
