import { msg } from '@lit/localize';
import { html } from 'lit';
import { openSheet } from '../modal-sheet';
import { notices } from '../notice-bar';
import type { DataActions } from './data-actions';

export function confirmErasing(data: DataActions): void {
  const sheet = openSheet(
    () => msg('Erase all data?'),
    () => html`
      <div class="card">
        <p>
          ${msg('This removes every game, record and setting from this device, and cannot be undone. A backup can bring them back.')}
        </p>
        <div class="actions">
          <button class="primary" @click=${() => data.sendBackup('download')}>
            ${msg('Export a backup first')}
          </button>
          <button @click=${() => sheet.close()}>${msg('Cancel')}</button>
          <button style="color:var(--danger)" @click=${erase}>${msg('Erase everything')}</button>
        </div>
      </div>
    `,
  );
  async function erase(): Promise<void> {
    await sheet.close();
    await data.erase().catch(() => {
      notices.show({ id: 'erase', text: () => msg('Nothing was erased: storage is unavailable.') });
    });
  }
}
