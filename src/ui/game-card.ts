import { html, type TemplateResult } from 'lit';
import type { Outline } from '../engine/statistics';
import { msg } from '../i18n/words';
import type { GameViews } from './game-views';
import { figureOf } from './standing-words';

/** "2048 · 4×4", or "Blocks · Daily". */
export function titleOf(views: GameViews, options: unknown, daily: boolean): string {
  const variant = daily ? msg('Daily') : views.categoryName(views.profile.rules.category(options));
  return `${views.name()} · ${variant}`;
}

/** A game at a glance. Its styles are in game-card.css. */
export function renderGameCard(
  views: GameViews,
  { info, state, summary }: Outline,
  footer?: TemplateResult,
): TemplateResult {
  return html`
    <div class="game">
      <div class="thumbnail" aria-hidden="true">${views.renderThumbnail(state)}</div>
      <div class="facts">
        <div class="headline">
          <strong>${figureOf(views, { rules: views.profile.rules, info, summary })}</strong>
          <span>${titleOf(views, info.options, info.kind === 'daily')}</span>
        </div>
        <div class="muted">${views.describe(summary)}</div>
        ${footer}
      </div>
    </div>
  `;
}
