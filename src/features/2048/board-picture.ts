import { html, render } from 'lit';
import type { Board } from '../../games/2048/board';
import { computedStyleOf } from '../../ui/result-picture';
import { renderTile } from './tile-face';
import tileStyles from './tiles.css?inline';

/** Draws a board in a square, with each tile as the style sheet has it. */
export function drawBoard(context: CanvasRenderingContext2D, board: Board, side: number): void {
  const { rows, columns, cells } = board;
  const longest = Math.max(rows, columns);
  const cell = side / (1.1 * longest + 0.1);
  const sample = document.body.appendChild(document.createElement('div'));
  const root = sample.attachShadow({ mode: 'open' });
  render(
    html`<style>
        ${tileStyles}</style
      >${cells.map((value) => renderTile(value, longest))}`,
    root,
  );
  const fill = (colour: string, x: number, y: number, width: number, height: number): void => {
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(x * cell, y * cell, width * cell, height * cell, 0.16 * cell);
    context.fill();
  };

  context.translate(0.55 * cell * (longest - columns), 0.55 * cell * (longest - rows));
  fill(computedStyleOf('color:var(--board)').color, 0, 0, 1.1 * columns + 0.1, 1.1 * rows + 0.1);
  const empty = computedStyleOf('color:var(--cell)').color;
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle' });
  for (const [index, tile] of root.querySelectorAll('.tile').entries()) {
    const [x, y] = [0.1 + 1.1 * (index % columns), 0.1 + 1.1 * Math.floor(index / columns)];
    const { backgroundColor, color, fontFamily } = getComputedStyle(tile);
    const text = tile.textContent;
    fill(text ? backgroundColor : empty, x, y, 1, 1);
    context.font = `700 ${cell * Math.min(0.46, 1.38 / text.length)}px ${fontFamily}`;
    context.fillStyle = color;
    context.fillText(text, (x + 0.5) * cell, (y + 0.52) * cell, 0.9 * cell);
  }
  sample.remove();
}
