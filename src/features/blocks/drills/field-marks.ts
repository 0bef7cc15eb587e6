import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { type Cell, cellsOf, type Piece } from '../../../games/blocks/pieces';
import { withBaseStyles } from '../../../ui/app-element';
import styles from './field-marks.css?inline';

/** Clockwise from the top, as CSS lists them. */
// prettier-ignore
const SIDES: readonly Cell[] = [[0, 1], [1, 0], [0, -1], [-1, 0]];

/** Cells that touch share one outline. */
function outline(cells: readonly Cell[], kind: string): TemplateResult[] {
  const has = (x: number, y: number): boolean =>
    cells.some(([column, row]) => column === x && row === y);
  return cells.map(([x, y]) => {
    const widths = SIDES.map(([right, up]) => (has(x + right, y + up) ? '0' : '2px')).join(' ');
    return html`<i class=${kind} style="--column:${x};--row:${y};border-width:${widths}"></i>`;
  });
}

/** A place to aim for, and cells at fault. It lies in a `<blocks-board>`. */
@customElement('field-marks')
export class FieldMarks extends LitElement {
  static override styles = withBaseStyles(styles);

  @property({ attribute: false }) target: Piece | undefined;
  @property({ attribute: false }) faults: readonly Cell[] = [];

  protected override render(): TemplateResult[] {
    const target = this.target ? cellsOf(this.target) : [];
    return [...outline(target, 'target'), ...outline(this.faults, 'fault')];
  }
}

export function renderMarks(
  target: Piece | undefined,
  faults: readonly Cell[] = [],
): TemplateResult {
  return html`<field-marks .target=${target} .faults=${faults}></field-marks>`;
}
