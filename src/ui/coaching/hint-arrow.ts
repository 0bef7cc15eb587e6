import { html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { withBaseStyles } from '../app-element';
import { Observer } from '../controllers';
import { icon } from '../icons';
import { desk } from './desk';
import styles from './hint-arrow.css?inline';
import { ARROWS } from '../more-icons';

/** Lights the edge that the best move slides towards. It lies in a board; the bar says it in words. */
@customElement('hint-arrow')
export class HintArrow extends LitElement {
  static override styles = withBaseStyles(styles);

  constructor() {
    super();
    new Observer(this, () => desk);
  }

  protected override render(): TemplateResult | undefined {
    const best = desk.hint?.moves[0]?.direction;
    return best && html`<div class=${best}><span>${icon(ARROWS[best])}</span></div>`;
  }
}
