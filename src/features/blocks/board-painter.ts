import { COLUMNS, EMPTY, EMPTY_ROW, type Field, ghostOf } from '../../games/blocks/field';
import { cellsOf, type Piece, type PieceType, shapeOf } from '../../games/blocks/pieces';
import { previewsOf } from '../../games/blocks/snapshot';
import type { State } from '../../games/blocks/state';
import { type BoardLayout, type Box, CAPTION_HEIGHT, SHOWN_ROWS } from './board-layout';
import { HINT, paintSprites, type Sprite } from './sprites';

const SPENT_HOLD_OPACITY = 0.4;

/** The sprites that lie over the locked cells, from back to front, by the index of their cell. */
function overlayOf({ field, piece }: State, hint: Piece | undefined): Map<number, string> {
  const overlay = new Map<number, string>();
  const add = (shape: Piece, sprite: Sprite): void => {
    for (const [column, row] of cellsOf(shape)) {
      const index = row * COLUMNS + column;
      if (row < SHOWN_ROWS) overlay.set(index, (overlay.get(index) ?? '') + sprite);
    }
  };
  if (piece) add(ghostOf(field, piece), piece.type.toLowerCase());
  if (hint) add(hint, HINT);
  if (piece) add(piece, piece.type);
  return overlay;
}

/** The rules close a clear's gaps at once. They stay open on screen until the next piece comes. */
function rowsOf({ field, clearing }: State): Field {
  if (!clearing) return field;
  const rows = [...field];
  for (const row of clearing.rows) rows.splice(row, 0, EMPTY_ROW);
  return rows;
}

/** Paints states on a canvas of one layout, touching only what differs from the last one. */
export class BoardPainter {
  private readonly context: CanvasRenderingContext2D | null;
  private readonly sprites: ReadonlyMap<Sprite, ImageBitmap>;
  private readonly previewSprites: ReadonlyMap<Sprite, ImageBitmap>;
  private readonly previewCell: number;
  private painted: { readonly state: State; readonly hint: Piece | undefined } | undefined;
  private rows: Field = [];
  private overlay = new Map<number, string>();
  private readonly shelves = new Map<Box, string>();

  constructor(
    canvas: HTMLCanvasElement,
    readonly layout: BoardLayout,
  ) {
    canvas.width = layout.width * layout.cell;
    canvas.height = SHOWN_ROWS * layout.cell;
    this.context = canvas.getContext('2d');
    this.previewCell = Math.round(layout.cell * layout.previewScale);
    this.sprites = paintSprites(layout.cell);
    this.previewSprites = paintSprites(this.previewCell);
  }

  paint(state: State, hint?: Piece): void {
    const before = this.painted;
    const isSame = before?.state.piece === state.piece && before.state.field === state.field;
    if (isSame && before.hint === hint && !before.state.clearing === !state.clearing) return;
    this.painted = { state, hint };

    const { hold, next, previews } = this.layout;
    this.paintField(rowsOf(state), overlayOf(state, hint));
    this.paintShelf(next, previewsOf(state).slice(0, previews), 1);
    this.paintShelf(hold, state.hold ? [state.hold] : [], state.canHold ? 1 : SPENT_HOLD_OPACITY);
  }

  private paintField(rows: Field, overlay: Map<number, string>): void {
    const stale = new Set<number>();
    for (const [index, sprites] of overlay)
      if (this.overlay.get(index) !== sprites) stale.add(index);
    for (const index of this.overlay.keys()) if (!overlay.has(index)) stale.add(index);
    for (let row = 0; row < SHOWN_ROWS; row++) {
      const [before, now] = [this.rows[row] ?? EMPTY_ROW, rows[row] ?? EMPTY_ROW];
      for (let column = 0; before !== now && column < COLUMNS; column++)
        if (before[column] !== now[column]) stale.add(row * COLUMNS + column);
    }
    this.rows = rows;
    this.overlay = overlay;
    for (const index of stale) this.paintCell(index % COLUMNS, Math.floor(index / COLUMNS));
  }

  private paintCell(column: number, row: number): void {
    const { cell, field } = this.layout;
    const [x, y] = [(field.x + column) * cell, (SHOWN_ROWS - 1 - row) * cell];
    const locked = this.rows[row]?.[column] ?? EMPTY;
    this.context?.clearRect(x, y, cell, cell);
    for (const sprite of locked + (this.overlay.get(row * COLUMNS + column) ?? ''))
      this.stamp(this.sprites.get(sprite), x, y);
  }

  private stamp(image: ImageBitmap | undefined, x: number, y: number): void {
    if (image) this.context?.drawImage(image, x, y);
  }

  /** Spaces waiting pieces evenly down a box. */
  private paintShelf(box: Box, types: readonly PieceType[], opacity: number): void {
    const { context } = this;
    const contents = `${types.join('')}${opacity}`;
    if (!context || this.shelves.get(box) === contents) return;
    this.shelves.set(box, contents);

    const { cell } = this.layout;
    const size = this.previewCell;
    const pitch = (box.height - CAPTION_HEIGHT - 0.2) / types.length;
    context.clearRect(box.x * cell, box.y * cell, box.width * cell, box.height * cell);
    context.globalAlpha = opacity;
    for (const [index, type] of types.entries()) {
      const shape = shapeOf(type, '0');
      const width = Math.max(...shape.map(([x]) => x)) + 1;
      const middle = type === 'I' ? 1.5 : 1;
      const left = Math.round((box.x + box.width / 2) * cell - (width / 2) * size);
      const top = Math.round(
        (box.y + CAPTION_HEIGHT + (index + 0.5) * pitch) * cell - middle * size,
      );
      for (const [x, y] of shape)
        this.stamp(this.previewSprites.get(type), left + x * size, top - y * size);
    }
    context.globalAlpha = 1;
  }
}
