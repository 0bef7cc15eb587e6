import * as v from 'valibot';
import { hashText } from '../../engine/random';
import { countSchema } from '../../engine/rules';
import { isTile, MAX_SIDE, MIN_SIDE } from './board';
import { LARGEST_GIVEN_TILE } from './position';
import type { State } from './state';

const tileSchema = v.object({
  position: v.object({ x: countSchema, y: countSchema }),
  value: v.pipe(countSchema, v.maxValue(LARGEST_GIVEN_TILE), v.check(isTile)),
});

const gridSchema = v.pipe(
  v.object({
    size: v.pipe(countSchema, v.minValue(MIN_SIDE), v.maxValue(MAX_SIDE)),
    /** Columns first: `cells[x][y]`. */
    cells: v.array(v.array(v.nullable(tileSchema))),
  }),
  v.forward(
    v.check(
      ({ size, cells }) =>
        cells.length === size &&
        cells.flat().some(Boolean) &&
        cells.every(
          (column, x) =>
            column.length === size &&
            column.every((tile, y) => !tile || (tile.position.x === x && tile.position.y === y)),
        ),
    ),
    ['cells'],
  ),
);

/** Reads the `gameState` that gabrielecirulli/2048 keeps in localStorage, as a state of ours. */
export const originalSaveSchema = v.pipe(
  v.object({ grid: gridSchema, score: countSchema, won: v.optional(v.boolean(), false) }),
  v.transform(({ grid: { size, cells: columns }, score, won }): State => {
    const cells = Array.from(
      { length: size * size },
      (_, cell) => columns[cell % size]?.[Math.floor(cell / size)]?.value ?? 0,
    );
    const random = hashText(`${cells.join()} ${score}`);
    return { rows: size, columns: size, cells, score, moves: 0, random, won, milestones: [] };
  }),
);
