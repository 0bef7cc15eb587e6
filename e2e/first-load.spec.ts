import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, savedAt, test } from './support/fixtures';

test('the first move needs only the page and its icon: 32 kB gzipped at most', async ({
  page,
  game,
  site,
}) => {
  await page.route(
    (url) => url.href !== site.url,
    () => {},
  );
  await game.open();
  await game.play(2);
  const size = (name: string) => gzipSync(readFileSync(`dist/${name}`)).length;
  expect(size('index.html') + size('icon.svg') + size('manifest.webmanifest')).toBeLessThanOrEqual(
    32_000,
  );
});

test('the game is opened while its elements are still on their way', async ({
  page,
  game,
  site,
}) => {
  const finish = site.stallPage();
  await page.goto('#/2048?board=2,2,0/0,0,0/0,0,0', { waitUntil: 'commit' });
  await expect(page.locator('screen-2048:not(:defined)')).toBeAttached();
  finish();
  await expect(game.button('New game')).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await expect(game.score).toHaveText('4');
  await savedAt(page, 1);
});

test.describe('in Chinese', () => {
  test.use({ locale: 'zh-CN' });

  test('lazy chunks wait for the end of the page, which they need', async ({ page, site }) => {
    const scripts: string[] = [];
    page.on('request', (it) => it.resourceType() === 'script' && scripts.push(it.url()));
    const finish = site.stallPage();
    await page.goto('./', { waitUntil: 'commit' });
    // The translation is asked for before the game is opened.
    await expect(page.locator('screen-2048:not(:defined)')).toBeAttached();
    expect(scripts).toEqual([]);
    finish();
    await expect(page.getByRole('button', { name: '新游戏' })).toBeVisible();
  });
});

test('the buttons come even if the clock is stopped from the start', async ({ page, game }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(600_000);
  await game.open();
  await expect(game.button('New game')).toBeVisible();
  await expect(game.button('Menu')).toBeVisible();
});
