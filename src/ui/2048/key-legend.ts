import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { AppElement, withBaseStyles } from '../app-element';
import styles from './key-legend.css?inline';

const MODIFIER = /Mac|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl';

function renderKeys(action: string, keys: string[]): TemplateResult {
  return html`<dt>${action}</dt>
    <dd>${keys.map((key) => html`<kbd>${key}</kbd> `)}</dd>`;
}

/** The keys of 2048. */
@customElement('key-legend')
export class KeyLegend extends AppElement {
  static override styles = withBaseStyles(styles);

  protected override render(): TemplateResult {
    return html`
      <dl>
        ${renderKeys(msg('Move'), ['←', '↑', '↓', '→'])} ${renderKeys(msg('Undo'), [MODIFIER, 'Z'])}
        ${renderKeys(msg('Redo'), [MODIFIER, 'Shift', 'Z'])}
        ${renderKeys(msg('Read the board (screen readers)'), ['B'])}
      </dl>
    `;
  }
}
