import { bar, movesOn, startAutoplay, stateOn } from './support/coach';
import { expect, savedAt, test } from './support/fixtures';
import { button } from './support/replays';

test('autoplay plays a game out, and the player’s own comes back, even after a reload', async ({
  page,
  game,
}) => {
  await game.open({ size: '3x3' });
  await game.play(5);
  await page.goto('#/2048?size=3x3&seed=test&autoplay=max');
  await expect(page.getByText('Game over')).toBeVisible({ timeout: 60_000 });
  const end = await stateOn(page);
  expect(end.moves).toBeGreaterThan(60);
  await savedAt(page, end.moves);

  await page.reload();
  await game.shows(end);
  await expect(game.best).toHaveText(String(game.expected.score));
  await expect(page.getByText('No record: autoplay made some moves.')).toBeVisible();
  await expect(page.getByTitle('Autoplay took over at move 6.')).toBeVisible();
  await button(page, 'Back to my game').tap();
  await game.shows();
  await game.play(2);
  await expect(button(page, 'Back to my game')).toHaveCount(0);
  await savedAt(page, 7);
  await page.reload();
  await button(page, 'Hint').waitFor();
  await game.shows();
  await expect(button(page, 'Back to my game')).toHaveCount(0);
});

test('a key, a swipe or Stop ends it without making a move', async ({ page, game, finger }) => {
  await page.goto('#/2048?size=6x6&seed=test&autoplay=max');
  const stops = [
    () => page.keyboard.press('ArrowLeft'),
    () => finger.swipe('up'),
    () => page.keyboard.press('x'),
    () => button(page, 'Stop').tap(),
  ];
  let moves = 0;
  for (const stop of stops) {
    await expect.poll(() => movesOn(page)).toBeGreaterThan(moves);
    await stop();
    // A move of the player's would have put the bar away.
    await expect(bar(page)).toContainText('Stopped');
    moves = await movesOn(page);
    await savedAt(page, moves);
    await game.shows(await stateOn(page));
    expect(await movesOn(page)).toBe(moves);
    await button(page, 'Autoplay').tap();
  }
  await button(page, 'Back to my game').tap();
  await expect.poll(() => movesOn(page)).toBe(0);
});

test('its speed changes as it plays, the screen stays on, and leaving stops it', async ({
  page,
  game,
}) => {
  await page.addInitScript(() => {
    const locks = new Set<unknown>();
    const request = async () => {
      const lock = { release: () => locks.delete(lock) };
      return (locks.add(lock), lock);
    };
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
    Object.assign(window, { locks });
  });
  await game.open();
  await startAutoplay(page);
  for (const speed of ['Slow', 'Max']) {
    await button(page, `Speed: ${speed}`).tap();
    await expect(page.getByRole('button', { name: /^Speed/, pressed: true })).toHaveText(speed);
  }
  await expect.poll(() => movesOn(page)).toBeGreaterThan(100);
  expect(await page.evaluate('locks.size')).toBe(1);
  await page.goto('#/help');
  await expect.poll(() => page.evaluate('locks.size')).toBe(0);
  await expect(button(page, 'Back to my game')).toHaveCount(0);
  await page.goBack();
  await expect(button(page, 'Back to my game')).toBeVisible();
  await expect(button(page, 'Stop')).toHaveCount(0);
});

test('P starts and stops it @desktop', async ({ page, game }) => {
  await game.open();
  await button(page, 'Hint').waitFor();
  await page.keyboard.press('p');
  await expect(bar(page)).toContainText('can’t set a record');
  await page.keyboard.press('p');
  await expect.poll(() => movesOn(page)).toBeGreaterThan(0);
  await page.keyboard.press('p');
  await expect(bar(page)).toContainText('Stopped');
  await expect(page.getByText('Assisted', { exact: true })).toBeVisible();
});

test('a first move that scores nothing marks the game too', async ({ page, game }) => {
  // With the clock stopped, autoplay never gets past the pause after that move.
  await page.clock.install();
  await game.open({ board: '2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,4' });
  await button(page, 'Hint').waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press('p');
  await expect.poll(() => movesOn(page)).toBe(1);
  await expect(page.getByText('Assisted', { exact: true })).toBeVisible();
});

test('a link that is refused plays nothing', async ({ page, game }) => {
  await game.open();
  await game.play(2);
  await page.goto('#/2048?autoplay=warp');
  await expect(page.getByRole('alert')).toContainText('slow, normal, fast, max');
  await page.goto('#/2048?seed=test');
  await button(page, 'Hint').waitFor();
  await page.goto('#/2048?size=9x9&autoplay=max');
  await expect(page.getByRole('alert')).toContainText('9');
  await page.goto('#/2048?seed=test');
  await button(page, 'Hint').waitFor();
  await game.shows();
  // This shows as autoplay starts, whereas the mark waits for its first move.
  await expect(button(page, 'Stop')).toHaveCount(0);
  await expect(page.getByText('Assisted', { exact: true })).toHaveCount(0);
});
