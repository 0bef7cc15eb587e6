import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Outline } from '../../engine/statistics';
import tileStyles from '../2048/tiles.css?inline';
import { AppElement, withBaseStyles } from '../app-element';
import type { Look } from '../look';
import '../page-frame';
import content from '../styles/content.css?inline';
import { renderGameCard } from './game-card';
import cardStyles from './game-card.css?inline';
import './share-box';
import type { Parcel } from './share-box';

@customElement('share-page')
export class SharePage extends AppElement {
  static override styles = withBaseStyles(content, tileStyles, cardStyles);

  @property({ attribute: false }) look!: Look;
  @property({ attribute: false }) game!: Outline;
  @property({ attribute: false }) parcel!: Parcel;
  @property() back = '#/';

  protected override render(): TemplateResult {
    return html`
      <page-frame heading=${msg('Share this game')} back=${this.back}>
        <div class="card">${renderGameCard(this.look, this.game)}</div>
        <share-box .parcel=${this.parcel}></share-box>
        <p class="muted">
          ${msg('Every move travels with it, and nothing is uploaded. Your friend can watch the game, and try to beat it from the same start.')}
        </p>
      </page-frame>
    `;
  }
}
