// `npm run pictures` takes the screenshots of the README and the manifest from the production build.
import { type BrowserContextOptions, chromium, type Page } from 'playwright';
import { launchOptions } from './browser.js';
import { serveLocally } from './local-site.ts';

const PHONE = {
  viewport: { width: 390, height: 750 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** Long enough for pops and confetti to clear. */
const SETTLE_MS = 2000;
const BLOCKS_KEYS: Record<string, string> = { '<': 'ArrowLeft', '>': 'ArrowRight', v: 'Space' };

async function play2048(page: Page): Promise<void> {
  await page.getByRole('grid').waitFor();
  for (const key of 'asds'.repeat(100)) await page.keyboard.press(key);
}

async function playBlocks(page: Page): Promise<void> {
  await page.locator('blocks-board').waitFor();
  await page.keyboard.press('Enter');
  await page.waitForTimeout(SETTLE_MS);
  for (const key of '<<<<v>>>>vv<<<<vc>>>>vx<vx>v<<<v>>>vx<')
    await page.keyboard.press(BLOCKS_KEYS[key] ?? key);
}

const PICTURES: [string, BrowserContextOptions, string, (page: Page) => Promise<void>][] = [
  ['2048', PHONE, '#/2048?seed=pocket9', play2048],
  ['blocks', { ...PHONE, colorScheme: 'dark' }, '#/blocks?level=3&seed=pocket', playBlocks],
  ['desktop', DESKTOP, '#/2048?seed=pocket12', play2048],
];

const site = await serveLocally();
const browser = await chromium.launch(launchOptions());
for (const [name, device, link, play] of PICTURES) {
  const page = await browser.newPage({ ...device, locale: 'en-GB', serviceWorkers: 'block' });
  await page.goto(site.url + link);
  await play(page);
  await page.waitForTimeout(SETTLE_MS);
  await page.screenshot({ path: `public/screenshots/${name}.png` });
}
await browser.close();
site.stop();
