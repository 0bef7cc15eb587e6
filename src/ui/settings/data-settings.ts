import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { AppElement, withBaseStyles } from '../app-element';
import { DOWNLOAD, icon } from '../icons';
import { SHARE, UPLOAD } from '../more-icons';
import content from '../styles/content.css?inline';
import type { DataActions, Job, Report } from './data-actions';
import styles from './data-settings.css?inline';
import { confirmErasing } from './erase-sheet';

/** Export, import and erase. */
@customElement('data-settings')
export class DataSettings extends AppElement {
  static override styles = withBaseStyles(content, styles);

  @property({ attribute: false }) data!: DataActions;

  @state() private report: Report | undefined;
  @state() private job: AbortController | undefined;
  @state() private percent = 0;

  protected override render(): TemplateResult {
    return html`
      <section class="card">
        <h2>${msg('Backup')}</h2>
        <p class="muted">
          ${msg('One file holds all your games, records and settings. Importing only adds: it never removes a game or lowers a record. It also takes a saved game of the original 2048.')}
        </p>
        <div class="actions">
          <button @click=${() => this.perform(() => this.data.sendBackup('download'))}>
            ${icon(DOWNLOAD)}${msg('Export backup')}
          </button>
          ${
            this.data.canShare
              ? html`<button @click=${() => this.perform(() => this.data.sendBackup('share'))}>
                  ${icon(SHARE)}${msg('Share backup')}
                </button>`
              : nothing
          }
          <label class="button">
            ${icon(UPLOAD)}${msg('Import backup')}
            <input type="file" @change=${(event: Event) => this.importChosen(event)} />
          </label>
        </div>
        ${this.job ? this.renderProgress(this.job) : nothing} ${this.renderReport()}
      </section>
      <section class="card">
        <h2>${msg('Your data')}</h2>
        <p class="muted">
          ${msg('Everything stays in this browser, on this device. Nothing is sent anywhere.')}
        </p>
        <button class="danger" @click=${() => confirmErasing(this.data)}>
          ${msg('Erase all data')}
        </button>
      </section>
    `;
  }

  private renderProgress(job: AbortController): TemplateResult {
    return html`
      <div class="row">
        <progress max="100" value=${this.percent} aria-label=${msg('Progress')}></progress>
        <button @click=${() => job.abort()}>${msg('Cancel')}</button>
      </div>
    `;
  }

  private renderReport(): TemplateResult {
    const { text, failed, link, offer } = this.report ?? {};
    return html`
      <p class="report" role="status">${failed ? nothing : text?.()}</p>
      ${failed ? html`<p class="report" role="alert">${text?.()}</p>` : nothing}
      ${link ? html`<a class="button primary" href=${link}>${msg('Open the game')}</a>` : nothing}
      ${offer ? html`<button @click=${() => this.perform(offer.run)}>${offer.label()}</button>` : nothing}
    `;
  }

  private async importChosen(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    // Choosing the same file again must count as a change.
    input.value = '';
    if (file) await this.perform((job) => this.data.importBackup(file, job));
  }

  /** The latest request takes over from any that is still running. */
  private async perform(work: (job: Job) => Promise<Report>): Promise<void> {
    this.job?.abort();
    const job = (this.job = new AbortController());
    this.report = undefined;
    this.percent = 0;
    try {
      const report = await work({
        signal: job.signal,
        progress: (done) => (this.percent = Math.round(100 * done)),
      });
      if (this.job === job) this.report = report;
    } catch (error) {
      if (error !== job.signal.reason) throw error;
      if (this.job === job) this.report = { text: () => msg('Cancelled. Nothing was changed.') };
    } finally {
      if (this.job === job) this.job = undefined;
    }
  }
}
