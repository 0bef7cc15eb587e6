import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../i18n/words';
import { AppElement, withBaseStyles } from './app-element';
import './page-frame';
import content from './styles/content.css?inline';
import styles from './styles/forms.css?inline';

/** Stands in for a screen that takes long to prepare, and then shows it. */
@customElement('progress-page')
export class ProgressPage extends AppElement {
  static override styles = withBaseStyles(content, styles);

  @property({ attribute: false }) heading: () => string = () => '';
  /** Where cancelling leads. */
  @property() back = '#/';
  /** From 0 to 1. */
  @property({ type: Number }) done = 0;
  @property({ attribute: false }) screen: TemplateResult | undefined;

  protected override render(): TemplateResult {
    return (
      this.screen ??
      html`
        <page-frame heading=${this.heading()} back=${this.back}>
          <div class="card form">
            <progress aria-label=${this.heading()} .value=${this.done}></progress>
            <a class="button" href=${this.back}>${msg('Cancel')}</a>
          </div>
        </page-frame>
      `
    );
  }
}
