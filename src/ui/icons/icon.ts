import { html, type TemplateResult } from 'lit';

/** Draws a path of strokes on a 24-unit grid. */
export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
