/**
 * A player who follows the lessons and nothing else. It gives a board a few whole points for each
 * thing that a lesson says to look for, and makes the move with the most. Home is the bottom left.
 */
import { type Cells, countEmpty, exponentsOf, Grid } from '../../../src/coach/heuristic/grid';
import { type Direction, DIRECTIONS } from '../../../src/games/2048/board';
import { FOUR_BY_FOUR, type Player } from './players';

/** Each is the id of the lesson that states it. */
export const RULES = [
  /** A point for each empty cell. */
  'merge',
  /** 10 for keeping the largest tile in the corner. */
  'corner',
  /** 3 for each tile in the bottom row. */
  'home-row',
  /** Loses 3 for each rise along the bottom row, 1 for each up a column, 1 for a row that zigzags. */
  'order',
  /** A point for each two equal tiles that a swipe would merge. */
  'chain',
  /** With three empty cells or fewer, judges a move by the worst place for a new 2, and the best reply. */
  'look-ahead',
  /** Once the largest tile is out of the corner, 10 for bringing it back and 5 for next to it. */
  'recover',
  /** Plays out a run of up to five merging moves that makes 2048, whatever that does to the corner. */
  'finish',
] as const;

export type Rule = (typeof RULES)[number];

const POINTS = { empty: 1, corner: 10, byCorner: 5, homeTile: 3, homeRise: 3, rise: 1, pair: 1 };
const CROWDED = 3;
const LONGEST_RUN = 5;

/** Exponents. */
const NEW_TILE = 1;
const GOAL = 11;

const CORNER = 12;
const BY_CORNER = [8, 13];
const HOME_ROW = [12, 13, 14, 15];
const OTHER_ROWS = [0, 4, 8].map((first) => [first, first + 1, first + 2, first + 3]);
const COLUMNS = HOME_ROW.map((foot) => [foot, foot - 4, foot - 8, foot - 12]);
/** Of moves with equal points, the one towards home. */
const PREFERENCE: readonly Direction[] = ['left', 'down', 'right', 'up'];
/** Fewer points than any board has. */
const LOST = -1000;

/** How the tiles of a line compare, each with the one before it. */
function readLine(
  cells: Cells,
  line: readonly number[],
): Record<'tiles' | 'rises' | 'falls' | 'pairs', number> {
  const reading = { tiles: 0, rises: 0, falls: 0, pairs: 0 };
  let previous = 0;
  for (const cell of line) {
    const tile = cells[cell];
    if (!tile) continue;
    if (tile === previous) reading.pairs++;
    else if (tile < previous) reading.falls++;
    else if (previous) reading.rises++;
    reading.tiles++;
    previous = tile;
  }
  return reading;
}

function largest(cells: Cells): number {
  let top = 0;
  for (let cell = 0; cell < cells.length; cell++) top = Math.max(top, cells[cell] ?? 0);
  return top;
}

class Pupil {
  private readonly grid = new Grid(FOUR_BY_FOUR);
  private readonly moves = PREFERENCE.flatMap((direction) => {
    const lanes = this.grid.lanes[DIRECTIONS.indexOf(direction)];
    return lanes ? [{ direction, lanes }] : [];
  });
  /** Whether the largest tile is out of its corner, on the board in front of the player. */
  private isDisplaced = false;

  constructor(private readonly rules: ReadonlySet<Rule>) {}

  choose(cells: Cells): Direction | null {
    const top = largest(cells);
    this.isDisplaced = cells[CORNER] !== top;
    const mayFinish = this.rules.has('finish') && top === GOAL - 1;
    for (let moves = 1; mayFinish && moves <= LONGEST_RUN; moves++) {
      const first = this.runToGoal(cells, moves);
      if (first) return first;
    }

    const looksAhead = this.rules.has('look-ahead') && countEmpty(cells) <= CROWDED;
    let [best, most]: [Direction | null, number] = [null, -Infinity];
    for (const { direction, lanes } of this.moves) {
      const after = this.grid.slide(cells, lanes, 0);
      if (!after) continue;
      const points = looksAhead ? this.worstCase(after) : this.judge(after);
      if (points > most) [best, most] = [direction, points];
    }
    return best;
  }

  /** The first move of a run in which each move merges. It thinks of no new tiles. */
  private runToGoal(cells: Cells, moves: number): Direction | undefined {
    return this.moves.find(({ lanes }) => {
      const after = this.grid.slide(cells, lanes, moves);
      if (!after || countEmpty(after) === countEmpty(cells)) return false;
      return after.includes(GOAL) || (moves > 1 && this.runToGoal(after, moves - 1));
    })?.direction;
  }

  private worstCase(cells: Cells): number {
    let worst = Infinity;
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell]) continue;
      cells[cell] = NEW_TILE;
      let best = LOST;
      for (const { lanes } of this.moves) {
        const after = this.grid.slide(cells, lanes, 1);
        if (after) best = Math.max(best, this.judge(after));
      }
      cells[cell] = 0;
      worst = Math.min(worst, best);
    }
    return worst;
  }

  private judge(cells: Cells): number {
    const { rules } = this;
    const home = readLine(cells, HOME_ROW);
    let { pairs } = home;
    let rises = 0;
    for (const row of OTHER_ROWS) {
      const reading = readLine(cells, row);
      pairs += reading.pairs;
      // It may fall from either end.
      rises += Math.min(reading.rises, reading.falls);
    }
    for (const column of COLUMNS) {
      const reading = readLine(cells, column);
      pairs += reading.pairs;
      rises += reading.rises;
    }

    let points = this.judgeLargest(cells);
    if (rules.has('merge')) points += POINTS.empty * countEmpty(cells);
    if (rules.has('home-row')) points += POINTS.homeTile * home.tiles;
    if (rules.has('order')) points -= POINTS.homeRise * home.rises + POINTS.rise * rises;
    if (rules.has('chain')) points += POINTS.pair * pairs;
    return points;
  }

  private judgeLargest(cells: Cells): number {
    if (!this.rules.has(this.isDisplaced ? 'recover' : 'corner')) return 0;
    const top = largest(cells);
    if (cells[CORNER] === top) return POINTS.corner;
    return this.isDisplaced && BY_CORNER.some((cell) => cells[cell] === top) ? POINTS.byCorner : 0;
  }
}

/** For 4×4 boards. */
export function pupil(rules: readonly Rule[] = RULES): Player {
  const player = new Pupil(new Set(rules));
  return (board) => player.choose(exponentsOf(board));
}
