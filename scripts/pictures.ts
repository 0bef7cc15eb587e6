// `npm run pictures` takes the README's screenshots from the production build.
import { chromium } from 'playwright';
import { launchOptions } from './browser.js';
import { serveLocally } from './local-site.ts';

const site = await serveLocally();
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({
  viewport: { width: 390, height: 700 },
  serviceWorkers: 'block',
});
await page.goto(`${site.url}#/2048?seed=pocket`);
await page.getByRole('grid').waitFor();
for (const key of 'asds'.repeat(35)) await page.keyboard.press(key);
await page.screenshot({ path: 'docs/pictures/2048.png', animations: 'disabled' });
await browser.close();
site.stop();
