import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Game } from '../../engine/rules';
import type { GameStore } from '../../engine/store';
import { AppElement } from '../app-element';
import { Observer } from '../controllers';
import { icon } from '../icons';
import { desk } from './desk';
import { BULB } from '../more-icons';

@customElement('hint-button')
export class HintButton extends AppElement {
  @property({ attribute: false }) store!: GameStore<Game>;

  constructor() {
    super();
    new Observer(this, () => desk);
    new Observer(this, () => this.store);
  }

  /** With no shadow root, it is styled as the toolbar's other buttons are. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const isOpen = desk.view !== undefined && desk.view.type !== 'autoplay';
    return html`<button
      class=${isOpen ? 'primary' : ''}
      aria-expanded=${isOpen}
      aria-disabled=${this.store.run.summary.over}
      @click=${() => desk.commands.publish('toggleHint')}
    >
      ${icon(BULB)}${msg('Hint')}
    </button>`;
  }
}
