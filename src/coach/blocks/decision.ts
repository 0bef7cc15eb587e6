import { fits, fullRows, ghostOf, withPiece } from '../../games/blocks/field';
import { INPUT_OF, type Move } from '../../games/blocks/moves';
import { cellsOf, entering, moved, type Piece } from '../../games/blocks/pieces';
import { type Approach, Choice, type Target } from './choice';
import { type Descent, routeTo } from './reach';
import type { BotView, Placement } from './view';

const TRAILING_DROPS = new RegExp(`${INPUT_OF.softDrop}+$`);

/** A target and the way there. With `hold`, the inputs begin with one. */
export interface Decision extends Target, Placement {}

function startOf({ field, piece }: BotView, target: Target): Piece {
  if (!target.hold) return piece;
  const entered = entering(target.piece.type);
  return fits(field, entered, -1) ? moved(entered, 0, -1) : entered;
}

/** Nothing, if the target is out of reach. */
export function decisionFor(view: BotView, target: Target, descent: Descent): Decision | undefined {
  const { field } = view;
  const { hold } = target;
  // A spin that clears nothing is not worth its inputs.
  const needsSpin = target.spin !== 'none' && fullRows(withPiece(field, target.piece)).length > 0;
  const goal = needsSpin ? target : { piece: target.piece };
  const route = routeTo(field, startOf(view, target), goal, descent);
  if (!route) return undefined;
  const { piece, spin } = route;
  const moves = route.inputs.replace(TRAILING_DROPS, '') + INPUT_OF.hardDrop;
  const inputs = ((hold ? INPUT_OF.hold : '') + moves).split('') as Move[];
  return { piece, cells: cellsOf(piece), spin, hold, inputs };
}

/** The best move, or a drop on the spot if the search has none. */
export function decide(view: BotView, approach: Approach): Decision {
  const target = new Choice(view, approach).best();
  const decision = target && decisionFor(view, target, approach.descent);
  if (decision) return decision;
  const piece = ghostOf(view.field, view.piece);
  return { piece, cells: cellsOf(piece), spin: 'none', hold: false, inputs: [INPUT_OF.hardDrop] };
}
