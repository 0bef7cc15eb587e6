import { isPieceType } from '../../games/blocks/pieces';
import { LOOKS, RUBBLE_COLOUR, WELL_COLOUR } from './looks';

/** A locked or falling cell is its letter in the field; a ghost's is that letter in lower case. */
export type Sprite = string;

export const HINT: Sprite = '?';
const GRID = 24;

function paint(context: CanvasRenderingContext2D, sprite: Sprite): void {
  const letter = sprite.toUpperCase();
  const look = isPieceType(letter) ? LOOKS[letter] : undefined;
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

/** Cells of one size in device pixels, each painted once and then only copied. */
export class Sprites {
  private readonly painted = new Map<Sprite, HTMLCanvasElement>();

  constructor(readonly size: number) {}

  get(sprite: Sprite): HTMLCanvasElement {
    const known = this.painted.get(sprite);
    if (known) return known;
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = this.size;
    const context = canvas.getContext('2d');
    context?.scale(this.size / GRID, this.size / GRID);
    if (context) paint(context, sprite);
    this.painted.set(sprite, canvas);
    return canvas;
  }
}
