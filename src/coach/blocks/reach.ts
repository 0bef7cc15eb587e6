import { dropDistance, type Field, fits } from '../../games/blocks/field';
import { INPUT_OF } from '../../games/blocks/moves';
import { moved, type Piece, ROTATIONS } from '../../games/blocks/pieces';
import { turned } from '../../games/blocks/turning';

const TALLEST_PIECE = 4;

export interface Route {
  readonly piece: Piece;
  readonly inputs: string;
}

function dropped(field: Field, { piece, inputs }: Route): Route {
  const air = Math.max(0, piece.row - field.length - TALLEST_PIECE);
  const rows = air + dropDistance(field, moved(piece, 0, -air));
  return { piece: moved(piece, 0, -rows), inputs: inputs + INPUT_OF.softDrop.repeat(rows) };
}

function keyOf({ rotation, column, row }: Piece): number {
  return (row * 16 + column) * 4 + ROTATIONS.indexOf(rotation);
}

/**
 * The places where a piece can rest, found with the game's own rules, each by a route with the
 * fewest soft drops. A drop always goes all the way, since a player cannot time a stop in mid-air.
 */
export function restingPlaces(field: Field, start: Piece, fallsAtOnce: boolean): Route[] {
  const seen = new Set<number>();
  const routes: Route[] = [];
  function reach(piece: Piece | undefined, inputs: string): void {
    if (!piece) return;
    const route = fallsAtOnce ? dropped(field, { piece, inputs }) : { piece, inputs };
    const key = keyOf(route.piece);
    if (!seen.has(key)) routes.push(route);
    seen.add(key);
  }

  const resting: Route[] = [];
  reach(start, '');
  while (routes.length > 0) {
    // The loop also visits what it adds, which makes it breadth-first.
    for (const { piece, inputs } of routes) {
      reach(turned(field, piece, 1)?.piece, inputs + INPUT_OF.clockwise);
      reach(turned(field, piece, -1)?.piece, inputs + INPUT_OF.anticlockwise);
      const [left, right] = [moved(piece, -1, 0), moved(piece, 1, 0)];
      if (fits(field, left)) reach(left, inputs + INPUT_OF.left);
      if (fits(field, right)) reach(right, inputs + INPUT_OF.right);
    }
    for (const route of routes.splice(0)) {
      const below = dropped(field, route);
      if (below.piece.row === route.piece.row) resting.push(route);
      else reach(below.piece, below.inputs);
    }
  }
  return resting;
}
