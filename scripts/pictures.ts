// `npm run pictures` takes the README's screenshots from the production build.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium } from 'playwright';
import { launchOptions } from './browser.js';
import { DIST, serveFolder } from './static-server.js';

const server = createServer(serveFolder(DIST)).listen(0, '127.0.0.1');
await once(server, 'listening');
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({
  viewport: { width: 390, height: 700 },
  serviceWorkers: 'block',
});
await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/#/2048?seed=pocket`);
await page.getByRole('grid').waitFor();
for (const key of 'asds'.repeat(35)) await page.keyboard.press(key);
await page.screenshot({ path: 'docs/pictures/2048.png', animations: 'disabled' });
await browser.close();
server.close();
