import { RUBBLE } from '../../games/blocks/field';
import { isPieceType, PIECE_TYPES } from '../../games/blocks/pieces';
import { PALETTE, RUBBLE_COLOUR, WELL_COLOUR } from './palette';

/** A locked or falling cell is its letter in the field; a ghost's is that letter in lower case. */
export type Sprite = string;

export const HINT: Sprite = '?';
const SPRITES = [...PIECE_TYPES.flatMap((type) => [type, type.toLowerCase()]), RUBBLE, HINT];
const GRID = 24;

function paint(context: OffscreenCanvasRenderingContext2D, sprite: Sprite): void {
  const letter = sprite.toUpperCase();
  const look = isPieceType(letter) ? PALETTE[letter] : undefined;
  context.lineCap = context.lineJoin = 'round';
  context.lineWidth = 2;

  if (sprite === HINT || sprite !== letter) {
    context.strokeStyle = look?.colour ?? '#fff';
    context.setLineDash(look ? [] : [2, 4]);
    context.roundRect(2, 2, 20, 20, 4.5);
    context.stroke();
    return;
  }

  context.fillStyle = look?.colour ?? RUBBLE_COLOUR;
  context.roundRect(0.75, 0.75, 22.5, 22.5, 5.5);
  context.fill();
  if (!look) return;
  context.strokeStyle = WELL_COLOUR;
  context.globalAlpha = 0.65;
  context.stroke(new Path2D(look.mark));
}

/** Every sprite at one size in device pixels, painted ahead so that play only has to copy them. */
export function paintSprites(size: number): ReadonlyMap<Sprite, ImageBitmap> {
  return new Map(
    SPRITES.map((sprite) => {
      const canvas = new OffscreenCanvas(size, size);
      const context = canvas.getContext('2d');
      context?.scale(size / GRID, size / GRID);
      if (context) paint(context, sprite);
      return [sprite, canvas.transferToImageBitmap()];
    }),
  );
}
