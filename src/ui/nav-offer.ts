import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { withBaseStyles } from './app-element';
import styles from './nav-offer.css?inline';

/** A way back to another game: a link to follow, or something to do. */
export interface Offer {
  readonly name: string;
  /** What the bar has room for, if that is only part of the name. */
  readonly short?: string;
  readonly title?: string;
  readonly use: string | (() => unknown);
}

/** It lies in a `<game-nav>`, where it is on screen whatever the game shows. */
@customElement('nav-offer')
export class NavOffer extends LitElement {
  static override styles = withBaseStyles(styles);

  @property({ attribute: false }) offer!: Offer;

  protected override render(): TemplateResult {
    const { name, short = name, title = name, use } = this.offer;
    return typeof use === 'string'
      ? html`<a class="button" href=${use} aria-label=${name} title=${title}>${short}</a>`
      : html`<button aria-label=${name} title=${title} @click=${use}>${short}</button>`;
  }
}

export function renderOffer(offer: Offer | undefined): TemplateResult | undefined {
  return offer && html`<nav-offer .offer=${offer}></nav-offer>`;
}
