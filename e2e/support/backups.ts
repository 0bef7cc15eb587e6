import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';

export async function downloadBy(button: Locator) {
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return readFile(await download.path(), 'utf8');
}

export async function exportBackup(page: Page) {
  await page.goto('#/settings');
  return downloadBy(page.getByRole('button', { name: 'Export backup' }));
}

export async function importBackup(page: Page, content: string | Uint8Array, name = 'backup.json') {
  await page.goto('#/settings');
  await page
    .getByLabel('Import backup')
    .setInputFiles({ name, mimeType: '', buffer: Buffer.from(content) });
}
