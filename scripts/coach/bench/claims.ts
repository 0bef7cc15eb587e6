// Checks what a reason claims against the boards, by rows and columns. It shares nothing with
// src/coach/reasons/ but the rules, so that a mistake there is not repeated here.
import { risksOf } from '../../../src/coach/heuristic/risk';
import type { Contrast } from '../../../src/coach/reasons/reason';
import { type Board, canMove, DIRECTIONS, rowsOf, slide } from '../../../src/games/2048/board';

function columnsOf(board: Board): number[][] {
  const rows = rowsOf(board);
  return Array.from({ length: board.columns }, (_, at) => rows.map((row) => row[at] ?? 0));
}

/** Each tile with its neighbours, left and right and then above and below; undefined off the board. */
function surroundings(board: Board): { tile: number; around: (number | undefined)[] }[] {
  const rows = rowsOf(board);
  return rows
    .flatMap((row, y) =>
      row.map((tile, x) => ({
        tile,
        around: [row[x - 1], row[x + 1], rows[y - 1]?.[x], rows[y + 1]?.[x]],
      })),
    )
    .filter(({ tile }) => tile > 0);
}

function touches(board: Board, first: number, second: number): boolean {
  return surroundings(board).some(({ tile, around }) => tile === first && around.includes(second));
}

function paired(board: Board): number {
  return surroundings(board).filter(({ tile, around }) => around.includes(tile)).length;
}

function walledIn(board: Board): number[] {
  return surroundings(board)
    .filter(({ tile, around }) => around.every((it = Infinity) => it > 2 * tile))
    .map(({ tile }) => tile);
}

function wedged(board: Board): number[] {
  return surroundings(board)
    .filter(({ tile, around: [left = 0, right = 0, above = 0, below = 0] }) =>
      [Math.min(left, right), Math.min(above, below)].some((it) => it > Math.max(8, 2 * tile)),
    )
    .map(({ tile }) => tile);
}

function corners(board: Board): (number | undefined)[] {
  const rows = rowsOf(board);
  return [rows.at(0), rows.at(-1)].flatMap((row) => [row?.at(0), row?.at(-1)]);
}

function canEnd(board: Board): boolean {
  return board.cells.some(
    (tile, cell) =>
      tile === 0 && [2, 4].some((it) => !canMove({ ...board, cells: board.cells.with(cell, it) })),
  );
}

function count({ cells }: Board, tile: number): number {
  return cells.filter((it) => it === tile).length;
}

export function isTrue({
  board,
  played: playedMove,
  better: betterMove,
  reason,
}: Contrast): boolean {
  const slides = { played: slide(board, playedMove), better: slide(board, betterMove) };
  const played = { ...board, cells: slides.played.cells };
  const better = { ...board, cells: slides.better.cells };
  const makes = (move: keyof typeof slides, tile: number): boolean =>
    slides[move].motions.some((it) => it.type === 'merged' && it.value === tile);
  const largest = Math.max(...board.cells);

  switch (reason.code) {
    case 'goal':
      return largest < reason.tile && makes('better', reason.tile) && !makes('played', reason.tile);
    case 'missed-merge':
      return makes('better', reason.tile) && !makes('played', reason.tile);
    case 'risk': {
      const risks = risksOf(board);
      const isExact =
        risks[DIRECTIONS.indexOf(playedMove)] === reason.played &&
        risks[DIRECTIONS.indexOf(betterMove)] === reason.better;
      return isExact && reason.played > reason.better && paired(better) > paired(played);
    }
    case 'dead-end':
      return canEnd(played) && !canEnd(better) && count(played, 0) === 1;
    case 'fatal-tile': {
      const goesOn = (it: Board): boolean =>
        canMove({ ...it, cells: it.cells.with(it.cells.indexOf(0), reason.tile) });
      return count(better, 0) === 1 && goesOn(better) && !goesOn(played);
    }
    case 'left-corner':
      return corners(board).some(
        (tile, at) =>
          tile === largest &&
          tile === reason.tile &&
          corners(better)[at] === tile &&
          corners(played)[at] !== tile,
      );
    case 'to-corner':
      return (
        reason.tile === largest &&
        corners(better).includes(largest) &&
        !corners(played).includes(largest)
      );
    case 'home-row': {
      const lines = reason.isColumn ? columnsOf : rowsOf;
      return [0, -1].some((edge) => {
        const [full = [], broken = []] = [better, played].map((it) => lines(it).at(edge));
        return full.includes(reason.tile) && !full.includes(0) && broken.includes(0);
      });
    }
    case 'trapped':
      return walledIn(played).includes(reason.tile) && walledIn(better).length === 0;
    case 'wedged':
      return wedged(played).includes(reason.tile) && wedged(better).length < wedged(played).length;
    case 'pair':
    case 'chain': {
      const other = reason.code === 'pair' ? reason.tile : 2 * reason.tile;
      return touches(better, reason.tile, other) && !touches(played, reason.tile, other);
    }
    case 'space':
      return count(better, 0) > count(played, 0);
    case 'pairs':
      return paired(better) > paired(played);
    case 'outlook':
      return false;
  }
}
