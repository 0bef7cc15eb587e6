import { COLUMNS, EMPTY, EMPTY_ROW, ghostOf } from '../../games/blocks/field';
import { cellsOf, type Piece, type PieceType, shapeOf } from '../../games/blocks/pieces';
import { previewsOf } from '../../games/blocks/snapshot';
import type { State } from '../../games/blocks/state';
import { type BoardLayout, type Box, CAPTION_HEIGHT, SHOWN_ROWS } from './board-layout';
import { HINT, Sprites } from './sprites';

const SPENT_HOLD_OPACITY = 0.4;

/** For each cell in view, bottom row first, its sprites from back to front. */
function compose({ field, piece, clearing }: State, hint: Piece | undefined): string[] {
  const rows = [...field];
  // The rules have closed the gaps already. They stay open on screen until the next piece comes.
  for (const row of clearing?.rows ?? []) rows.splice(row, 0, EMPTY_ROW);
  const cells = Array.from({ length: SHOWN_ROWS * COLUMNS }, (_, index) => {
    const mark = rows[Math.floor(index / COLUMNS)]?.[index % COLUMNS] ?? EMPTY;
    return mark === EMPTY ? '' : mark;
  });
  const add = (shape: Piece, sprite: string): void => {
    for (const [column, row] of cellsOf(shape)) {
      if (row < SHOWN_ROWS) cells[row * COLUMNS + column] += sprite;
    }
  };
  if (piece) add(ghostOf(field, piece), piece.type.toLowerCase());
  if (hint) add(hint, HINT);
  if (piece) add(piece, piece.type);
  return cells;
}

/** Paints states on a canvas of one layout, touching only what differs from the last one. */
export class BoardPainter {
  private readonly context: CanvasRenderingContext2D | null;
  private readonly sprites: Sprites;
  private readonly previewSprites: Sprites;
  private cells: readonly string[] = [];
  private readonly shelves = new Map<Box, string>();

  constructor(
    canvas: HTMLCanvasElement,
    readonly layout: BoardLayout,
  ) {
    canvas.width = layout.width * layout.cell;
    canvas.height = SHOWN_ROWS * layout.cell;
    this.context = canvas.getContext('2d');
    this.sprites = new Sprites(layout.cell);
    this.previewSprites = new Sprites(Math.round(layout.cell * layout.previewScale));
  }

  paint(state: State, hint?: Piece): void {
    const { hold, next, previews } = this.layout;
    this.paintField(compose(state, hint));
    this.paintShelf(next, previewsOf(state).slice(0, previews), 1);
    this.paintShelf(hold, state.hold ? [state.hold] : [], state.canHold ? 1 : SPENT_HOLD_OPACITY);
  }

  private paintField(cells: readonly string[]): void {
    const { cell, field } = this.layout;
    for (const [index, sprites] of cells.entries()) {
      if (sprites === (this.cells[index] ?? '')) continue;
      const x = (field.x + (index % COLUMNS)) * cell;
      const y = (SHOWN_ROWS - 1 - Math.floor(index / COLUMNS)) * cell;
      this.context?.clearRect(x, y, cell, cell);
      for (const sprite of sprites) this.context?.drawImage(this.sprites.get(sprite), x, y);
    }
    this.cells = cells;
  }

  /** Spaces waiting pieces evenly down a box. */
  private paintShelf(box: Box, types: readonly PieceType[], opacity: number): void {
    const { context } = this;
    const contents = `${types.join('')}${opacity}`;
    if (!context || this.shelves.get(box) === contents) return;
    this.shelves.set(box, contents);

    const { cell } = this.layout;
    const { size } = this.previewSprites;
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
        context.drawImage(this.previewSprites.get(type), left + x * size, top - y * size);
    }
    context.globalAlpha = 1;
  }
}
