/** What the editor does to a board. */
import { type Board, MAX_SIDE, MIN_SIDE, type Size } from './board';

export const SIDES = Array.from({ length: MAX_SIDE - MIN_SIDE + 1 }, (_, it) => MIN_SIDE + it);

function boardOf(size: Size, fill: (row: number, column: number) => number): Board {
  const { rows, columns } = size;
  const cells = Array.from({ length: rows * columns }, (_, cell) =>
    fill(Math.floor(cell / columns), cell % columns),
  );
  return { rows, columns, cells };
}

function tileAt({ columns, cells }: Board, row: number, column: number): number {
  return column < columns ? (cells[row * columns + column] ?? 0) : 0;
}

export function blankBoard(size: Size): Board {
  return boardOf(size, () => 0);
}

/** Rows come and go at the bottom, and columns on the right. */
export function resized(board: Board, size: Size): Board {
  return boardOf(size, (row, column) => tileAt(board, row, column));
}

/** Left for right. */
export function mirrored(board: Board): Board {
  return boardOf(board, (row, column) => tileAt(board, row, board.columns - 1 - column));
}

/** A quarter turn clockwise. */
export function turned(board: Board): Board {
  const size = { rows: board.columns, columns: board.rows };
  return boardOf(size, (row, column) => tileAt(board, board.rows - 1 - column, row));
}
