import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { type Board, type Direction, rowsOf } from '../../games/2048/board';
import { formatPercent } from '../../i18n/formats';
import { renderTile } from '../2048/tile-face';
import tileStyles from '../2048/tiles.css?inline';
import { AppElement, withBaseStyles } from '../app-element';
import { renderFigures } from '../collections';
import collections from '../collections.css?inline';
import { icon } from '../icons';
import '../page-frame';
import chartStyles from '../stats/chart.css?inline';
import content from '../styles/content.css?inline';
import type { Source } from './desk';
import { ARROWS } from '../more-icons';
import styles from './review-page.css?inline';
import './source-note';
import { renderValueGraph } from './value-graph';
import { DIRECTION_NAMES } from './words';

type Severity = 'blunder' | 'mistake' | 'inaccuracy';

/** A costly move, and what to learn from it. */
export interface Lesson {
  /** Its place among the report's values. */
  readonly index: number;
  readonly board: Board;
  readonly played: Direction;
  readonly better: Direction;
  readonly severity: Severity;
  explain(): string;
  tryAgain(): void;
}

export interface Report {
  /** From 0 to 100, or null if no move could be graded. */
  readonly accuracy: number | null;
  readonly graded: number;
  readonly counts: Readonly<Record<Severity, number>>;
  readonly values: readonly number[];
  /** The number of the move that the first value comes before. */
  readonly firstMove: number;
  readonly lessons: readonly Lesson[];
  /** Set when there was only risk to go on, from this move onwards. */
  readonly riskOnly: { readonly move: number; readonly source: Source } | null;
  readonly back: string;
  describe(): string;
}

const SEVERITY_NAMES: Record<Severity, () => string> = {
  blunder: () => msg('Blunder'),
  mistake: () => msg('Mistake'),
  inaccuracy: () => msg('Inaccuracy'),
};

function renderPosition(board: Board): TemplateResult {
  const side = Math.max(board.rows, board.columns);
  const renderCell = (value: number): TemplateResult =>
    html`<div role="cell">${renderTile(value, side)}</div>`;
  return html`
    <div role="table" aria-label=${msg('Board')} style="--cells:${side}">
      ${rowsOf(board).map((row) => html`<div role="row">${row.map(renderCell)}</div>`)}
    </div>
  `;
}

function renderMove(label: string, direction: Direction, className: string): TemplateResult {
  return html`<div class=${className}>
    <dt>${label}</dt>
    <dd>${icon(ARROWS[direction])}${DIRECTION_NAMES[direction]()}</dd>
  </div>`;
}

function renderLesson(lesson: Lesson, firstMove: number): TemplateResult {
  const { index, board, played, better, severity } = lesson;
  const moves = firstMove + index;
  const title = msg(str`Move ${moves}`);
  return html`
    <article class="card" aria-label=${title}>
      <h3>${title} <span class=${severity}>${SEVERITY_NAMES[severity]()}</span></h3>
      ${renderPosition(board)}
      <dl>
        ${renderMove(msg('Played'), played, 'played')}${renderMove(msg('Better'), better, 'better')}
      </dl>
      <p>${lesson.explain()}</p>
      <button @click=${() => lesson.tryAgain()}>${msg('Try it from here')}</button>
    </article>
  `;
}

function renderSummary(report: Report): TemplateResult {
  const { accuracy, graded, counts, values, firstMove } = report;
  return html`
    <section class="card summary">
      <h2>${msg('Accuracy')}</h2>
      <strong part="accuracy"
        >${accuracy === null ? '–' : formatPercent(Math.floor(accuracy) / 100)}</strong
      >
      <p>${report.describe()}</p>
      <p class="muted note">
        ${msg(str`Moves graded: ${graded} of ${values.length}. Forced moves and bad luck don’t count against you.`)}
        ${firstMove > 1 ? msg(str`The review begins at move ${firstMove}.`) : nothing}
      </p>
    </section>
    ${renderFigures([
      { label: msg('Blunders'), text: String(counts.blunder) },
      { label: msg('Mistakes'), text: String(counts.mistake) },
      { label: msg('Inaccuracies'), text: String(counts.inaccuracy) },
    ])}
  `;
}

/** What the coach makes of a game of 2048. */
@customElement('review-page')
export class ReviewPage extends AppElement {
  static override styles = withBaseStyles(content, collections, chartStyles, tileStyles, styles);

  constructor(private readonly report: Report) {
    super();
  }

  protected override render(): TemplateResult {
    const { values, firstMove, lessons, riskOnly, back } = this.report;
    return html`
      <page-frame heading=${msg('Review')} back=${back}>
        ${renderSummary(this.report)}
        ${
          riskOnly
            ? html`<source-note .source=${riskOnly.source}>
                ${msg(str`From move ${riskOnly.move}, this review has only the risk of losing to go on.`)}
              </source-note>`
            : nothing
        }
        ${renderValueGraph(
          values,
          firstMove,
          lessons.map(({ index }) => index),
        )}
        <h2>${msg('Costliest moves')}</h2>
        ${lessons.map((lesson) => renderLesson(lesson, firstMove))}
        ${lessons.length > 0 ? nothing : html`<p class="card">${msg('The coach found no costly move in this game.')}</p>`}
      </page-frame>
    `;
  }
}
