import type { Page } from 'playwright';

// oxlint-disable-next-line no-explicit-any -- Checks look inside records that may be anything.
export type Records = Record<string, any>;

// These run in the page, and are strings because tsx would add its own helpers to a function.
const OPEN = `
  const done = (request) => new Promise((resolve) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
  });
  const opening = indexedDB.open('pocket-tiles');
  opening.onupgradeneeded = () => opening.result.createObjectStore('records');
  const database = await done(opening);`;

/** Everything in a page's IndexedDB, by key, once the writes that have begun are done. */
export function stored(page: Page): Promise<Records> {
  return page.evaluate(`(async () => { ${OPEN}
    const store = database.transaction('records').objectStore('records');
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  })()`);
}

/** Puts records in a page's IndexedDB, behind the app's back. */
export async function plant(page: Page, records: Records): Promise<void> {
  await page.evaluate(`(async () => { ${OPEN}
    const store = database.transaction('records', 'readwrite').objectStore('records');
    for (const [key, value] of Object.entries(${JSON.stringify(records)})) store.put(value, key);
    await done(store.transaction);
    database.close();
  })()`);
}
