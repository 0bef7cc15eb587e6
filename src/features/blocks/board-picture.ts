import { COLUMNS, EMPTY, VISIBLE_ROWS } from '../../games/blocks/field';
import { isPieceType } from '../../games/blocks/pieces';
import type { State } from '../../games/blocks/state';
import { PALETTE, RUBBLE_COLOUR, WELL_COLOUR } from './palette';

/** Draws the well in the middle of a square. */
export function drawBoard(context: CanvasRenderingContext2D, { field }: State, side: number): void {
  const cell = Math.floor(side / VISIBLE_ROWS);
  context.translate(Math.round((side - COLUMNS * cell) / 2), 0);
  context.fillStyle = WELL_COLOUR;
  context.fillRect(0, 0, COLUMNS * cell, VISIBLE_ROWS * cell);
  for (const [row, marks] of field.slice(0, VISIBLE_ROWS).entries()) {
    for (const [column, mark] of Array.from(marks).entries()) {
      if (mark === EMPTY) continue;
      context.fillStyle = isPieceType(mark) ? PALETTE[mark].colour : RUBBLE_COLOUR;
      context.fillRect(column * cell, (VISIBLE_ROWS - 1 - row) * cell, cell, cell);
    }
  }
}
