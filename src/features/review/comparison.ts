import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../../i18n/words';
import type { Comparison, ShownMove } from '../../ui/game-review';
import { icon } from '../../ui/icons/icon';

function renderOutcome(move: ShownMove, label: string, className: string): TemplateResult {
  return html`
    <figure class=${className}>
      <strong>${icon(move.icon)}${label}</strong>
      <div class="position">${move.renderOutcome()}</div>
      <figcaption>${move.explain()}</figcaption>
    </figure>
  `;
}

/** What the played move and the better one each leave, side by side. */
export function renderOutcomes(comparison: Comparison): TemplateResult {
  const detail = comparison.detail();
  return html`
    ${renderOutcome(comparison.played, msg('Played'), 'played')}
    ${renderOutcome(comparison.better, msg('Better'), 'better')}
    ${detail ? html`<p class="wide muted note">${detail}</p>` : nothing}
  `;
}
