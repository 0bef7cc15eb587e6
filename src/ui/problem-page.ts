import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement, withBaseStyles } from './app-element';
import './page-frame';
import content from './styles/content.css?inline';

/** A link with no parameters stands for the last game's link, so then that one is at fault. */
function wayOn(): string {
  return /^#?\/?(2048|blocks)?$/.test(location.hash) ? '#/2048?size=4x4' : '#/';
}

/** Says why a link cannot be opened, and offers the way on. */
@customElement('problem-page')
export class ProblemPage extends AppElement {
  static override styles = withBaseStyles(content);

  @property({ attribute: false }) explain: () => string = () => '';

  protected override render(): TemplateResult {
    return html`
      <page-frame heading=${msg('This link can’t be opened')}>
        <div class="card">
          <p role="alert">${this.explain()}</p>
          <p class="muted">${msg('Your games are as you left them.')}</p>
          <a class="button primary" href=${wayOn()}>${msg('Go to my game')}</a>
        </div>
      </page-frame>
    `;
  }
}
