import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../i18n/words';
import { AppElement, withBaseStyles } from './app-element';
import { renderChoiceForm } from './pickers';
import pickers from './pickers.css?inline';
import content from './styles/content.css?inline';

export interface ShownPage {
  /** Counted from 1. */
  readonly number: number;
  readonly count: number;
  readonly comment: string;
}

/** A page's whole comment, and a way to any other page. */
@customElement('page-details')
export class PageDetails extends AppElement {
  static override styles = withBaseStyles(
    content,
    pickers,
    'p { white-space: pre-wrap; overflow-wrap: anywhere }',
  );

  @property({ attribute: false }) page!: ShownPage;
  @property({ attribute: false }) go!: (number: number) => void;

  protected override render(): TemplateResult {
    const { number, count, comment } = this.page;
    const field = html`
      <label>
        ${msg('Page')}
        <input name="page" type="number" required min="1" max=${count} value=${number} />
      </label>
    `;
    return html`
      ${comment ? html`<p class="card" dir="auto">${comment}</p>` : nothing}
      ${count > 1 ? renderChoiceForm([field], msg('Go to page'), ({ page }) => this.go(Number(page))) : nothing}
    `;
  }
}
