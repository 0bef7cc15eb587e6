import type { Page } from '@playwright/test';

export type Fault = 'denied' | 'silent' | 'full';

/** Breaks IndexedDB in the page's later documents, each until `repairStorage` is called in it. */
export async function breakStorage(page: Page, fault: Fault) {
  await page.addInitScript((kind) => {
    const broken = () => !('repaired' in window);
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name) => {
      if (broken() && kind === 'denied') throw new DOMException('Denied', 'SecurityError');
      return broken() && kind === 'silent' ? ({} as IDBOpenDBRequest) : open(name);
    };
    const put = Reflect.get(IDBObjectStore.prototype, 'put');
    IDBObjectStore.prototype.put = function (...args) {
      if (broken() && kind === 'full') throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, args);
    };
  }, fault);
}

export const repairStorage = (page: Page) => page.evaluate('window.repaired = true');
