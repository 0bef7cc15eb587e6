import { html, type TemplateResult } from 'lit';

const LAST_COLOURED_POWER = 20;

/** How a tile is drawn on a board whose longer side has `side` cells. */
export interface TileFace {
  readonly text: string;
  readonly power: number;
  readonly className: string;
  readonly style: string;
}

export function tileFace(value: number, side: number): TileFace {
  const text = value ? String(value) : '';
  const folded = text.length > (side > 5 ? 5 : 7);
  const digitsPerLine = Math.ceil(text.length / (folded ? 2 : 1));
  return {
    text,
    power: value && Math.min(Math.round(Math.log2(value)), LAST_COLOURED_POWER),
    className: folded ? 'tile folded' : 'tile',
    style: `--digits:${digitsPerLine || 1}`,
  };
}

export function renderTile(value: number, side: number): TemplateResult {
  const { text, power, className, style } = tileFace(value, side);
  return html`<div class=${className} data-power=${power} style=${style}>${text}</div>`;
}
