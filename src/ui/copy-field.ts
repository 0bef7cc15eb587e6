import { html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { msg, str } from '../i18n/words';
import { AppElement, withBaseStyles } from './app-element';
import styles from './copy-field.css?inline';
import content from './styles/content.css?inline';

/** A text with a name, and a button that copies it, or else selects it. */
@customElement('copy-field')
export class CopyField extends AppElement {
  static override styles = withBaseStyles(content, styles);

  @property() name = '';
  @property() text = '';
  /** False if the browser refused. */
  @property({ attribute: false }) copy!: (text: string) => Promise<boolean>;

  @state() private outcome: (() => string) | undefined;
  @query('input') private field!: HTMLInputElement;

  protected override render(): TemplateResult {
    return html`
      <label>
        ${this.name}
        <input type="text" readonly .value=${this.text} @focus=${() => this.field.select()} />
      </label>
      <button aria-label=${msg(str`Copy: ${this.name}`)} @click=${() => this.copyText()}>
        ${msg('Copy')}
      </button>
      <p role="status">${this.outcome?.()}</p>
    `;
  }

  async copyText(): Promise<void> {
    if (await this.copy(this.text)) {
      this.outcome = () => msg('Copied.');
      this.scrollIntoView({ block: 'nearest' });
      return;
    }
    this.field.focus();
    this.field.select();
    this.outcome = () =>
      msg('The browser would not copy it. It is selected: copy it from the field.');
  }
}
