import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../i18n/words';
import { AppElement, withBaseStyles } from './app-element';
import './page-frame';
import content from './styles/content.css?inline';

/** Says why a link cannot be opened, and offers the way on. */
@customElement('problem-page')
export class ProblemPage extends AppElement {
  static override styles = withBaseStyles(content);

  @property({ attribute: false }) explain: () => string = () => '';
  @property() wayOn = '#/';

  protected override render(): TemplateResult {
    return html`
      <page-frame heading=${msg('This link can’t be opened')}>
        <div class="card">
          <p role="alert">${this.explain()}</p>
          <p class="muted">${msg('Your games are as you left them.')}</p>
          <a class="button primary" href=${this.wayOn}>${msg('Go to my game')}</a>
        </div>
      </page-frame>
    `;
  }
}
