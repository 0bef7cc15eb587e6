import { pathToFileURL } from 'node:url';
import { chromium, type Page } from 'playwright';
import { launchOptions } from '../browser.js';
import { serveLocally } from '../local-site.ts';

/** Runs `work` on a phone-sized page whose base address is the production build. */
export async function inBrowser<Value>(work: (page: Page) => Promise<Value>): Promise<Value> {
  const [site, browser] = await Promise.all([serveLocally(), chromium.launch(launchOptions())]);
  try {
    const viewport = { width: 390, height: 844 };
    return await work(
      await browser.newPage({ baseURL: site.url, viewport, serviceWorkers: 'block' }),
    );
  } finally {
    await browser.close();
    site.stop();
  }
}

/** Prints a benchmark's figures if its file, and not another that imports it, is what was run. */
export async function printIfMain(url: string, measure: () => Promise<unknown>): Promise<void> {
  if (url === pathToFileURL(process.argv[1] ?? '').href) console.log(await measure());
}
