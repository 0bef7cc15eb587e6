import { html, svg, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { MAX_SIDE, MIN_SIDE, type Size } from '../../games/2048/board';
import {
  makePosition,
  makeSize,
  parsePosition,
  type PositionProblem,
} from '../../games/2048/position';
import { msg } from '../../i18n/words';
import { AppElement, withBaseStyles } from '../../ui/app-element';
import { openSheet, type Routing } from '../../ui/modal-sheet';
import {
  type Fields,
  renderNumberField,
  renderPlayForm,
  renderPracticeForm,
} from '../../ui/pickers';
import pickers from '../../ui/pickers.css?inline';
import content from '../../ui/styles/content.css?inline';
import { explainPositionProblem } from './link';
import styles from './size-picker.css?inline';

const SIDES = Array.from({ length: MAX_SIDE - MIN_SIDE + 1 }, (_, index) => MIN_SIDE + index);
const EXAMPLE = '2 2 4 4\n0 0 0 0\n0 0 0 0\n0 0 0 8';

function renderMiniature(side: number): TemplateResult {
  const cells = Array.from(
    { length: side * side },
    (_, cell) =>
      svg`<rect x=${cell % side} y=${Math.floor(cell / side)} width=".8" height=".8" rx=".16" />`,
  );
  return html`<svg viewBox="0 0 ${side - 0.2} ${side - 0.2}" aria-hidden="true">${cells}</svg>`;
}

/** Chooses a board: a square, a rectangle, or a typed position to practise. */
@customElement('size-picker')
export class SizePicker extends AppElement {
  static override styles = withBaseStyles(content, pickers, styles);

  @property({ attribute: false }) current!: Size;
  @property({ attribute: false }) follow!: (link: string) => void;

  @state() private problem: PositionProblem | undefined;

  protected override render(): TemplateResult {
    const sides = [
      renderNumberField('rows', msg('Rows'), SIDES, this.current.rows),
      renderNumberField('columns', msg('Columns'), SIDES, this.current.columns),
    ];
    const position = html`
      <label>
        ${msg('Tiles, a row to a line, with 0 for an empty cell')}
        <textarea name="position" rows="4" placeholder=${EXAMPLE}></textarea>
      </label>
    `;
    const problem = this.problem && explainPositionProblem(this.problem);
    return html`
      <p class="muted">${msg('Each size keeps its own game and best score.')}</p>
      <div class="sizes">${SIDES.map((side) => this.renderSquare(side))}</div>
      ${renderPlayForm(sides, ({ rows, columns }) => this.follow(`#/2048?size=${rows}x${columns}`))}
      ${renderPracticeForm(position, problem, (fields) => this.practise(fields))}
    `;
  }

  private renderSquare(side: number): TemplateResult {
    const size = makeSize({ rows: side, columns: side });
    return html`
      <a
        class="button"
        href="#/2048?size=${size}"
        aria-current=${size === makeSize(this.current) ? 'true' : 'false'}
      >
        ${renderMiniature(side)}${side}×${side}
      </a>
    `;
  }

  private practise({ position = '' }: Fields): void {
    const board = parsePosition(position);
    if (board.ok) this.follow(`#/2048?board=${makePosition(board.value)}`);
    else this.problem = board.problem;
  }
}

export function openSizePicker(router: Routing, current: Size): void {
  openSheet(
    router,
    () => msg('Board size'),
    (sheet) =>
      html`<size-picker
        .current=${current}
        .follow=${(link: string) => sheet.follow(link)}
      ></size-picker>`,
  );
}
