import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { formatPercent } from '../../i18n/formats';
import { msg, str } from '../../i18n/words';
import { AppElement, withBaseStyles } from '../../ui/app-element';
import chartStyles from '../../ui/chart.css?inline';
import { renderFigures } from '../../ui/collections';
import collections from '../../ui/collections.css?inline';
import type { GameReview, KeyMove, NamedMove, Severity } from '../../ui/game-review';
import { icon } from '../../ui/icons/icon';
import '../../ui/page-frame';
import '../../ui/source-note';
import content from '../../ui/styles/content.css?inline';
import styles from './review-page.css?inline';
import { renderValueGraph } from './value-graph';

export interface Showing extends GameReview {
  readonly back: string;
  describe(): string;
  /** Starts a practice game after that many steps. */
  playOn(cursor: number): void;
}

const SEVERITY_NAMES: Record<Severity, () => string> = {
  blunder: () => msg('Blunder'),
  mistake: () => msg('Mistake'),
  inaccuracy: () => msg('Inaccuracy'),
};

function renderMove(label: string, move: NamedMove, className: string): TemplateResult {
  return html`<div class=${className}>
    <dt>${label}</dt>
    <dd>${icon(move.icon)}${move.name()}</dd>
  </div>`;
}

function renderKeyMove(move: KeyMove, showing: Showing): TemplateResult {
  const { index, cursor, played, better, severity } = move;
  const moves = showing.firstMove + index;
  const title = msg(str`Move ${moves}`);
  return html`
    <article class="card" aria-label=${title}>
      <h3>${title} <span class=${severity}>${SEVERITY_NAMES[severity]()}</span></h3>
      ${move.renderPosition()}
      <dl>
        ${renderMove(msg('Played'), played, 'played')}${renderMove(msg('Better'), better, 'better')}
      </dl>
      <p>${move.explain()}</p>
      <button @click=${() => showing.playOn(cursor)}>${msg('Try it from here')}</button>
    </article>
  `;
}

function renderSummary(showing: Showing): TemplateResult {
  const { accuracy, graded, counts, values, firstMove } = showing;
  return html`
    <section class="card summary">
      <h2>${msg('Accuracy')}</h2>
      <strong part="accuracy"
        >${accuracy === null ? '–' : formatPercent(Math.floor(accuracy) / 100)}</strong
      >
      <p>${showing.describe()}</p>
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

/** What the coach makes of a game. */
@customElement('review-page')
export class ReviewPage extends AppElement {
  static override styles = withBaseStyles(content, collections, chartStyles, styles);

  constructor(private readonly showing: Showing) {
    super();
  }

  protected override render(): TemplateResult {
    const { values, firstMove, keyMoves, riskOnly, back } = this.showing;
    return html`
      <page-frame heading=${msg('Review')} back=${back}>
        ${renderSummary(this.showing)}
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
          keyMoves.map(({ index }) => index),
        )}
        <h2>${msg('Costliest moves')}</h2>
        ${keyMoves.map((move) => renderKeyMove(move, this.showing))}
        ${keyMoves.length > 0 ? nothing : html`<p class="card">${msg('The coach found no costly move in this game.')}</p>`}
      </page-frame>
    `;
  }
}
