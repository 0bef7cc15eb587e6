import { html, type TemplateResult } from 'lit';
import type { Outline } from '../../engine/statistics';
import type { Look } from '../look';
import { titleOf } from './titles';

/** A game at a glance. Its styles are in game-card.css, with the tiles' colours in tiles.css. */
export function renderGameCard(
  look: Look,
  { info, state, summary }: Outline,
  footer?: TemplateResult,
): TemplateResult {
  return html`
    <div class="game">
      <div class="thumbnail" aria-hidden="true">${look.renderThumbnail(state)}</div>
      <div class="facts">
        <div class="headline">
          <strong>${summary.score}</strong>
          <span>${titleOf(look, info.options, info.kind === 'daily')}</span>
        </div>
        <div class="muted">${look.describe(summary)}</div>
        ${footer}
      </div>
    </div>
  `;
}
