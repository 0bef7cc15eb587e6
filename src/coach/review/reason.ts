import { type Board, type Direction, DIRECTIONS, slide } from '../../games/2048/board';
import { risksOf } from '../heuristic/risk';
import type { Reason } from './report';

const NOTABLE_RISK = 0.03;
const NOTABLE_TILE = 8;
/** A tile is walled in when each neighbour is at least this many times as large. */
const WALL = 4;

function neighbours({ rows, columns, cells }: Board, cell: number): number[] {
  const column = cell % columns;
  return [
    column > 0 && cell - 1,
    column < columns - 1 && cell + 1,
    cell >= columns && cell - columns,
    cell < (rows - 1) * columns && cell + columns,
  ].flatMap((other) => (other === false ? [] : [cells[other] ?? 0]));
}

/** The corner that holds the largest tile, or -1. */
function cornerOf(board: Board): number {
  const top = Math.max(...board.cells);
  return board.cells.findIndex(
    (tile, cell) => tile === top && neighbours(board, cell).length === 2,
  );
}

/** The measures of a move's outcome that a player can see for themselves. */
function outcomeOf(before: Board, direction: Direction): Outcome {
  const { cells, motions } = slide(before, direction);
  const board = { ...before, cells };
  const tiles = cells.flatMap((tile, cell) =>
    tile > 0 ? [{ tile, cell, around: neighbours(board, cell) }] : [],
  );
  const steps = tiles.flatMap(({ tile, around }) =>
    around.filter(Boolean).map((other) => Math.abs(Math.log2(other / tile))),
  );
  const paired = tiles.filter(({ tile, around }) => around.includes(tile));
  return {
    corner: cornerOf(board),
    made: Math.max(0, ...motions.map((motion) => (motion.type === 'merged' ? motion.value : 0))),
    empty: cells.length - tiles.length,
    trapped: tiles.filter(({ tile, around }) => around.every((other) => other >= WALL * tile)),
    pair: Math.max(0, ...paired.map(({ tile }) => tile)),
    unevenness: steps.reduce((sum, step) => sum + step, 0),
  };
}

interface Outcome {
  readonly corner: number;
  /** The largest tile that a merge made. */
  readonly made: number;
  readonly empty: number;
  readonly trapped: readonly { readonly tile: number; readonly cell: number }[];
  /** The largest tile that lies beside its equal. */
  readonly pair: number;
  readonly unevenness: number;
}

/** The most telling visible difference between two moves. */
export function reasonFor(board: Board, playedMove: Direction, betterMove: Direction): Reason {
  const risks = risksOf(board);
  const riskOf = (move: Direction): number => risks[DIRECTIONS.indexOf(move)] ?? 0;
  if (riskOf(playedMove) - riskOf(betterMove) >= NOTABLE_RISK) {
    return { code: 'risk', played: riskOf(playedMove), better: riskOf(betterMove) };
  }

  const played = outcomeOf(board, playedMove);
  const better = outcomeOf(board, betterMove);
  const corner = cornerOf(board);
  if (corner >= 0 && better.corner === corner && played.corner < 0) {
    return { code: 'left-corner', tile: Math.max(...board.cells) };
  }
  if (better.made >= NOTABLE_TILE && better.made > played.made) {
    return { code: 'missed-merge', tile: better.made };
  }
  const [trapped] = played.trapped;
  if (trapped && better.trapped.length === 0) {
    return { code: 'trapped', tile: trapped.tile, cell: trapped.cell };
  }
  if (better.pair >= NOTABLE_TILE && better.pair > played.pair) {
    return { code: 'pair', tile: better.pair };
  }
  if (better.empty > played.empty) {
    return { code: 'space', played: played.empty, better: better.empty };
  }
  return { code: better.unevenness < played.unevenness ? 'order' : 'outlook' };
}
