import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { msg } from '../../i18n/words';
import { AppElement, withBaseStyles } from '../../ui/app-element';
import '../../ui/page-frame';
import content from '../../ui/styles/content.css?inline';
import styles from '../../ui/styles/forms.css?inline';

/** Goes to the replay in a text or a file, or else gives the words for why it cannot. */
export type Opener = (source: string | File) => Promise<(() => string) | undefined>;

/** The way in for a replay that the app cannot be handed, as an installed one on iOS cannot. */
@customElement('open-replay-page')
export class OpenReplayPage extends AppElement {
  static override styles = withBaseStyles(content, styles);

  @property() back = '#/';
  @property({ attribute: false }) open!: Opener;

  @state() private explain: (() => string) | undefined;
  @query('textarea') private field!: HTMLTextAreaElement;

  protected override render(): TemplateResult {
    return html`
      <page-frame back=${this.back} heading=${msg('Open a replay')}>
        <div class="card form">
          <label>
            ${msg('Paste a link')}
            <textarea
              rows="4"
              autocapitalize="off"
              spellcheck="false"
              @keydown=${(event: KeyboardEvent) => this.onKey(event)}
            ></textarea>
          </label>
          <p class="muted">${msg('The whole message will do: the replay is found inside it.')}</p>
          ${this.explain ? html`<p role="alert">${this.explain()}</p>` : nothing}
          <div class="actions">
            <button class="primary" @click=${() => this.attempt(this.field.value)}>
              ${msg('Watch')}
            </button>
            <label class="button">
              ${msg('Choose a file')}
              <input type="file" @change=${(event: Event) => this.onFile(event)} />
            </label>
          </div>
        </div>
      </page-frame>
    `;
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    void this.attempt(this.field.value);
  }

  private async onFile(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) await this.attempt(file);
    // Or choosing the same file again, once mended, would be no change.
    input.value = '';
  }

  private async attempt(source: string | File): Promise<void> {
    this.explain = undefined;
    this.explain = await this.open(source);
  }
}
