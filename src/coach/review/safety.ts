import { hashText, Random } from '../../engine/random';
import type { Board } from '../../games/2048/board';
import { type Cells, countEmpty, exponentsOf, Grid } from '../heuristic/grid';

/** A board's safety is the share of `tries` in which it outlasts this many random moves. */
export const SAFETY = { moves: 10, tries: 100 } as const;

function addTile(cells: Cells, empty: number, random: Random): void {
  let cell = cells.indexOf(0);
  for (let skipped = random.below(empty); skipped > 0; skipped--) cell = cells.indexOf(0, cell + 1);
  cells[cell] = random.below(10) === 0 ? 2 : 1;
}

/** Null if no move is legal. Drawing without putting back gives each legal move the same chance. */
function swipe(grid: Grid, cells: Cells, level: number, random: Random): Cells | null {
  const untried = [...grid.lanes];
  while (untried.length > 0) {
    const [lanes] = untried.splice(random.below(untried.length), 1);
    const after = lanes && grid.slide(cells, lanes, level);
    if (after) return after;
  }
  return null;
}

function outlasts(grid: Grid, start: Cells, random: Random): boolean {
  let cells = start;
  for (let left = SAFETY.moves; left > 0; left--) {
    const after = swipe(grid, cells, left, random);
    if (!after) return false;
    const empty = countEmpty(after);
    // Each move takes one cell at most, so there is room for all that are left.
    if (empty >= left) return true;
    addTile((cells = after), empty, random);
  }
  return true;
}

/**
 * From 1 for a board with room to spare, to 0 for a lost one. It is not the coach's own chance,
 * since the coach can rescue nearly any board, and that would say nothing until the last move.
 */
export function safetyOf(board: Board): number {
  const grid = new Grid(board);
  const cells = exponentsOf(board);
  // Seeded by the board, so that every review of a game draws the same graph.
  const random = new Random(hashText(cells.join()));
  let survived = 0;
  for (let tries = 0; tries < SAFETY.tries; tries++) if (outlasts(grid, cells, random)) survived++;
  return survived / SAFETY.tries;
}
