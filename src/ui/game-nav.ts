import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { withBaseStyles } from './app-element';
import { Observer } from './controllers';
import styles from './game-nav.css?inline';
import { DOWNLOAD, icon, MENU } from './icons';
import { installOffer } from './install-offer';
import { TrimElement } from './trim-element';

async function openMenu(game: string): Promise<void> {
  (await import('./menu')).openMenu(game);
}

/** The top bar of a game screen: the way to the other game, and to everything else. */
@customElement('game-nav')
export class GameNav extends TrimElement {
  static override styles = withBaseStyles(styles);

  @property() game = '';

  constructor() {
    super();
    new Observer(this, () => installOffer);
  }

  protected override render(): TemplateResult {
    const { accept } = installOffer;
    return html`
      <nav aria-label=${msg('Games')}>
        ${this.renderLink('2048', '2048')}${this.renderLink('blocks', msg('Blocks'))}
      </nav>
      ${
        accept
          ? html`<button
              class="quiet"
              aria-label=${msg('Install')}
              title=${msg('Install')}
              @click=${accept}
            >
              ${icon(DOWNLOAD)}
            </button>`
          : nothing
      }
      <button class="quiet" aria-label=${msg('Menu')} @click=${() => openMenu(this.game)}>
        ${icon(MENU)}
      </button>
    `;
  }

  private renderLink(game: string, name: string): TemplateResult {
    return html`<a
      class="button"
      href="#/${game}"
      aria-current=${game === this.game ? 'page' : 'false'}
      >${name}</a
    >`;
  }
}
