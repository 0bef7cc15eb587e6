import { COLUMNS, VISIBLE_ROWS } from '../../games/blocks/field';

/** One row of the buffer is shown, so that a piece is whole as it enters. */
export const SHOWN_ROWS = VISIBLE_ROWS + 1;

/** Measured in cells of the field, from the board's top-left corner. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

interface Plan {
  readonly width: number;
  readonly field: Box;
  readonly hold: Box;
  readonly next: Box;
  /** High up, where the pause menu leaves it in view. */
  readonly clock: Box;
  readonly facts: Box;
  /** The size of a waiting piece's cells. */
  readonly previewScale: number;
}

export interface BoardLayout extends Plan {
  /** The side of a cell in device pixels: a whole number, so that every cell is sharp. */
  readonly cell: number;
  readonly pixelRatio: number;
}

/** The top of the hold and next boxes is taken by their captions. */
export const CAPTION_HEIGHT = 1;

const NARROW: Plan = {
  width: 13,
  field: { x: 0, y: 0, width: COLUMNS, height: SHOWN_ROWS },
  clock: { x: 10.25, y: 0, width: 2.75, height: 2.25 },
  next: { x: 10.25, y: 2.25, width: 2.75, height: 10 },
  hold: { x: 10.25, y: 12.5, width: 2.75, height: 3 },
  facts: { x: 10.25, y: 15.9, width: 2.75, height: 5.1 },
  previewScale: 0.58,
};

const WIDE: Plan = {
  width: 18,
  field: { ...NARROW.field, x: 4 },
  next: { x: 14.3, y: 0, width: 3.7, height: 12.5 },
  clock: { x: 0, y: 0, width: 3.7, height: 2.25 },
  hold: { x: 0, y: 2.25, width: 3.7, height: 3.5 },
  facts: { x: 0, y: 6.25, width: 3.7, height: 8 },
  previewScale: 0.72,
};

/** The largest board that fits a space given in CSS pixels. It is wide if that costs next to nothing. */
export function layOut(width: number, height: number, pixelRatio: number): BoardLayout {
  const cellOf = (plan: Plan): number =>
    Math.max(Math.floor(Math.min(width / plan.width, height / SHOWN_ROWS) * pixelRatio), 2);
  const plan = cellOf(WIDE) >= cellOf(NARROW) * 0.95 ? WIDE : NARROW;
  return { ...plan, cell: cellOf(plan), pixelRatio };
}
