import { dropDistance, type Field, fits } from '../../games/blocks/field';
import { INPUT_OF } from '../../games/blocks/moves';
import { moved, type Piece, ROTATIONS } from '../../games/blocks/pieces';
import { turned } from '../../games/blocks/turning';

export interface Route {
  readonly piece: Piece;
  readonly inputs: string;
}

function dropped(field: Field, { piece, inputs }: Route): Route {
  const rows = dropDistance(field, piece);
  return { piece: moved(piece, 0, -rows), inputs: inputs + INPUT_OF.softDrop.repeat(rows) };
}

function keyOf({ rotation, column, row }: Piece): number {
  return (row * 16 + column) * 4 + ROTATIONS.indexOf(rotation);
}

/**
 * The places where a piece can rest, each by a route of the fewest actions, found with the game's
 * own rules. A soft drop always goes all the way, since a player cannot time a stop in mid-air.
 */
export function restingPlaces(field: Field, start: Piece, fallsAtOnce: boolean): Route[] {
  const routes = new Map<number, Route>();
  function reach(piece: Piece | undefined, inputs: string): void {
    if (!piece) return;
    const route = fallsAtOnce ? dropped(field, { piece, inputs }) : { piece, inputs };
    const key = keyOf(route.piece);
    if (!routes.has(key)) routes.set(key, route);
  }

  const resting: Route[] = [];
  reach(start, '');
  // A map's iterator visits what is added on the way, which makes this breadth-first.
  for (const route of routes.values()) {
    const { piece, inputs } = route;
    reach(turned(field, piece, 1)?.piece, inputs + INPUT_OF.clockwise);
    reach(turned(field, piece, -1)?.piece, inputs + INPUT_OF.anticlockwise);
    for (const columns of [-1, 1]) {
      const shifted = moved(piece, columns, 0);
      const input = columns < 0 ? INPUT_OF.left : INPUT_OF.right;
      if (fits(field, shifted)) reach(shifted, inputs + input);
    }
    const below = dropped(field, route);
    if (below.piece.row === piece.row) resting.push(route);
    else reach(below.piece, below.inputs);
  }
  return resting;
}
