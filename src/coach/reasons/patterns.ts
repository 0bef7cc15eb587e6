// What a player can see on a board of 2048. Cells are given by their index in reading order.
import { type Board, canMove, type Size } from '../../games/2048/board';

/** A neighbour at least this many times as large is more than one merge away. */
const WALL = 4;
/** A tile between smaller ones than this is soon free again. */
const LEAST_WALL = 16;

export function largestOf({ cells }: Board): number {
  return Math.max(...cells);
}

export function tileAt({ cells }: Board, cell: number): number {
  return cells[cell] ?? 0;
}

export function cellsWhere(board: Board, test: (tile: number, cell: number) => boolean): number[] {
  return board.cells.flatMap((tile, cell) => (test(tile, cell) ? cell : []));
}

export function emptyCells(board: Board): number[] {
  return cellsWhere(board, (tile) => tile === 0);
}

export function cornersOf({ rows, columns }: Size): number[] {
  return [0, columns - 1, (rows - 1) * columns, rows * columns - 1];
}

/** A cell's neighbours in its row, and those in its column. */
function sidesOf({ rows, columns }: Size, cell: number): number[][] {
  const inRow = (other: number): boolean =>
    Math.floor(other / columns) === Math.floor(cell / columns);
  const onBoard = (other: number): boolean => other >= 0 && other < rows * columns;
  return [[cell - 1, cell + 1].filter(inRow), [cell - columns, cell + columns].filter(onBoard)];
}

export function neighboursOf(size: Size, cell: number): number[] {
  return sidesOf(size, cell).flat();
}

/** The corner that holds the largest tile. */
export function heldCorner(board: Board): number | undefined {
  const largest = largestOf(board);
  return cornersOf(board).find((corner) => board.cells[corner] === largest);
}

/** The row or the column through a corner, whichever holds more, listed from that corner. */
export function homeRowOf(board: Board, corner: number): number[] {
  const { rows, columns } = board;
  const line = (length: number, step: number): number[] =>
    Array.from({ length }, (_, index) => corner + index * step);
  const weigh = (cells: number[]): number => cells.reduce((sum, it) => sum + tileAt(board, it), 0);
  const row = line(columns, corner % columns === 0 ? 1 : -1);
  const column = line(rows, corner < columns ? columns : -columns);
  return weigh(column) > weigh(row) ? column : row;
}

/** The tiles that lie beside one of `ratio` times their value. */
export function tilesBeside(board: Board, ratio: number): number[] {
  return cellsWhere(
    board,
    (tile, cell) =>
      tile > 0 && neighboursOf(board, cell).some((it) => tileAt(board, it) === ratio * tile),
  );
}

/** The tiles with a much larger one on every side. */
export function walledIn(board: Board): number[] {
  return cellsWhere(
    board,
    (tile, cell) =>
      tile > 0 && neighboursOf(board, cell).every((it) => tileAt(board, it) >= WALL * tile),
  );
}

/** The tiles that part two large ones, in a row or in a column. */
export function wedged(board: Board): number[] {
  return cellsWhere(board, (tile, cell) => {
    const isWall = (it: number): boolean => tileAt(board, it) >= Math.max(WALL * tile, LEAST_WALL);
    return tile > 0 && sidesOf(board, cell).some((it) => it.length === 2 && it.every(isWall));
  });
}

/** The empty cell, if there is just one and a new tile there can leave no move. */
export function deadEnds(board: Board): number[] {
  const empty = emptyCells(board);
  const ends = (tile: number): boolean =>
    !canMove({ ...board, cells: board.cells.map((it) => it || tile) });
  return empty.length === 1 && (ends(2) || ends(4)) ? empty : [];
}
