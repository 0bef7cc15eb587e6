import { html, svg, type TemplateResult } from 'lit';
import { COLUMNS, EMPTY, VISIBLE_ROWS } from '../../games/blocks/field';
import { isPieceType } from '../../games/blocks/pieces';
import type { State } from '../../games/blocks/state';
import { PALETTE, RUBBLE_COLOUR, WELL_COLOUR } from './palette';

/** A low stack is shown larger, as the bottom of the well alone. */
export function renderThumbnail({ field }: Pick<State, 'field'>): TemplateResult {
  const side = Math.min(Math.max(field.length + 1, COLUMNS), VISIBLE_ROWS);
  const cells = field.flatMap((marks, row) =>
    Array.from(marks, (mark, column) => {
      if (mark === EMPTY) return undefined;
      const colour = isPieceType(mark) ? PALETTE[mark].colour : RUBBLE_COLOUR;
      return svg`<rect x=${column + 0.05} y=${side - 1 - row} width=".9" height=".9" rx=".2" fill=${colour} />`;
    }),
  );
  return html`
    <svg viewBox="${(COLUMNS - side) / 2} 0 ${side} ${side}">
      <rect width=${COLUMNS} height=${side} fill=${WELL_COLOUR} />
      ${cells}
    </svg>
  `;
}
