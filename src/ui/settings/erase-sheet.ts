import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement, withBaseStyles } from '../app-element';
import { type ModalSheet, openSheet } from '../modal-sheet';
import { notices } from '../notice-bar';
import content from '../styles/content.css?inline';
import type { DataActions } from './data-actions';
import styles from './data-settings.css?inline';
import { JobController } from './job-controller';

@customElement('erase-form')
export class EraseForm extends AppElement {
  static override styles = withBaseStyles(content, styles);

  @property({ attribute: false }) data!: DataActions;
  @property({ attribute: false }) sheet!: ModalSheet;

  private readonly jobs = new JobController(this);

  protected override render(): TemplateResult {
    return html`
      <div class="card">
        <p>
          ${msg('This removes every game, record and setting from this device, and cannot be undone. A backup can bring them back.')}
        </p>
        <div class="actions">
          <button
            class="primary"
            @click=${() => this.jobs.perform((job) => this.data.sendBackup('download', job))}
          >
            ${msg('Export a backup first')}
          </button>
          <button @click=${() => this.sheet.close()}>${msg('Cancel')}</button>
          <button class="danger" @click=${() => this.erase()}>${msg('Erase everything')}</button>
        </div>
        ${this.jobs.render()}
      </div>
    `;
  }

  private async erase(): Promise<void> {
    await this.sheet.close();
    await this.data.erase().catch(() => {
      notices.show({ id: 'erase', text: () => msg('Nothing was erased: storage is unavailable.') });
    });
  }
}

export function confirmErasing(data: DataActions): void {
  openSheet(
    () => msg('Erase all data?'),
    (sheet) => html`<erase-form .data=${data} .sheet=${sheet}></erase-form>`,
  );
}
