import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { allowsAssistance } from '../../engine/history';
import type { Game } from '../../engine/rules';
import type { GameStore } from '../../engine/store';
import { msg } from '../../i18n/words';
import { AppElement, withBaseStyles } from '../../ui/app-element';
import { COACH_KEYS } from '../../ui/coach-keys';
import { Observer } from '../../ui/controllers';
import styles from './key-legend.css?inline';

function renderKeys(action: string, keys: string[]): TemplateResult {
  return html`<dt>${action}</dt>
    <dd>${keys.map((key) => html`<kbd>${key}</kbd> `)}</dd>`;
}

function renderAssistance(): TemplateResult[] {
  const modifier = /Mac|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl';
  return [
    renderKeys(msg('Undo'), [modifier, 'Z']),
    renderKeys(msg('Redo'), [modifier, 'Shift', 'Z']),
    renderKeys(msg('Hint'), [COACH_KEYS.hint]),
    renderKeys(msg('Autoplay'), [COACH_KEYS.autoplay]),
  ];
}

/** The keys of 2048: all of them, or those that work in a store's game. */
@customElement('key-legend')
export class KeyLegend extends AppElement {
  static override styles = withBaseStyles(styles);

  @property({ attribute: false }) store: GameStore<Game> | undefined;

  constructor() {
    super();
    new Observer(
      this,
      () => this.store,
      ({ cause }) => cause === 'open' && this.requestUpdate(),
    );
  }

  protected override render(): TemplateResult {
    const isAssistable = !this.store || allowsAssistance(this.store.run);
    return html`
      <dl>
        ${renderKeys(msg('Move'), ['←', '↑', '↓', '→'])}
        ${isAssistable ? renderAssistance() : nothing}
        ${renderKeys(msg('Read the board (screen readers)'), ['B'])}
      </dl>
    `;
  }
}
