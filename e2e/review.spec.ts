import type { Page } from '@playwright/test';
import { rules2048 } from '../src/games/2048/rules';
import { holdBack, ON_THE_BRINK, WEIGHTS, WORKER } from './support/coach';
import { expect, test } from './support/fixtures';
import { misfits } from './support/layout';
import {
  button,
  CLASSIC,
  friend2048,
  link,
  LINK_2048,
  LINK_BLOCKS,
  watch,
} from './support/replays';

const reviewOf = (replay: string) => replay.replace('replay', 'review');

/** The note also goes while a review is being redone, so it is looked for again in the new one. */
async function expectFullReview(page: Page) {
  const note = page.getByText('only the risk');
  await expect(note).toHaveCount(0);
  await expect(page.getByRole('article').first()).toBeVisible();
  await expect(note).toHaveCount(0);
}

test('the end screen leads to a review that names the losing move, and lets it be tried again', async ({
  page,
  game,
}) => {
  await game.open({ board: ON_THE_BRINK });
  await page.keyboard.press('ArrowRight');
  await link(page, 'Review').tap();
  const lesson = page.getByRole('article', { name: 'Move 1' });
  await expect(lesson).toContainText(/Blunder.*Played\s*Right\s*Better\s*Down/s);
  await expect(lesson).toContainText('The risk of losing within 4 moves was 100%.');
  await link(page, 'Back').tap();
  await expect(page.getByText('Game over')).toBeVisible();
  await link(page, 'Review').tap();
  await button(page, 'Try it from here').tap();
  await game.shows();
  await expect(page.getByText('Practice')).toBeVisible();
});

test('a friend’s replay has an accuracy, a graph with a table, and its costliest moves', async ({
  page,
  game,
}) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await watch(page, LINK_2048);
  await link(page, 'Review').tap();
  // A review made before the weights came would be replaced, and its table closed.
  await expectFullReview(page);
  await expect(page.locator('[part=accuracy]')).toHaveText(/^\d\d?%$/);
  const graph = page.getByRole('region', { name: 'Value of the position' });
  await graph.getByText('Show as a table').tap();
  await expect(graph.getByRole('rowheader').first()).toHaveText(/^1–\d+$/);
  await expect(graph.getByRole('rowheader').last()).toContainText(String(friend2048.length));
  const overflow = await page
    .locator('.scroller')
    .evaluate((it) => it.scrollWidth - it.clientWidth);
  expect(overflow).toBe(0);

  const lesson = page.getByRole('article').last();
  const move = Number((await lesson.getAttribute('aria-label'))!.replace('Move ', ''));
  const before = friend2048.stateAt(move - 1);
  await expect(lesson.getByRole('cell', { includeHidden: true })).toHaveText(
    before.cells.map((it) => String(it || '')),
  );
  await lesson.getByRole('button', { name: 'Try it from here' }).tap();
  await game.shows(before);
});

test('a review shows progress, and can be cancelled', async ({ page }) => {
  await holdBack(page, WORKER);
  await page.goto(reviewOf(LINK_2048));
  await expect(page.getByRole('progressbar', { name: 'Reviewing every move' })).toBeVisible();
  await link(page, 'Cancel').tap();
  await expect(page.getByRole('slider')).toBeVisible();
});

test('without weights it says that it has only risk to go on, and can try again', async ({
  page,
}) => {
  await page.route(WEIGHTS, (route) => route.fulfill({ status: 404 }));
  await page.goto(reviewOf(LINK_2048));
  await expect(page.getByText('From move 1, this review has only the risk')).toBeVisible();
  await page.unroute(WEIGHTS);
  await button(page, 'Try again').tap();
  await expectFullReview(page);
});

test('Blocks, a daily in progress and a missing game have no review', async ({ page }) => {
  await page.goto('#/daily/2048');
  await page.getByText('One attempt').waitFor();
  for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowRight']) await page.keyboard.press(key);
  const daily = `#/replay?game=${await page.evaluate<string>('history.state.run')}`;
  for (const [replay, cause] of [
    [daily, 'once it is over'],
    [LINK_BLOCKS, 'Only games of 2048'],
  ] as const) {
    await watch(page, replay);
    await expect(link(page, 'Review')).toHaveCount(0);
    await page.goto(reviewOf(replay));
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await page.goto('#/review?game=gone');
  await expect(page.getByRole('alert')).toContainText(/game.*device/);
});

test('a daily can be reviewed from its end', async ({ page, game }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await page.clock.setFixedTime(new Date('2026-12-25T12:00'));
  await page.goto('#/daily/2048');
  game.expected = rules2048.start(CLASSIC, '2026-12-25');
  await game.shows();
  await game.rush(Infinity);
  await link(page, 'Review').waitFor();
  await expect.poll(() => misfits(page)).toEqual([]);
  await link(page, 'Review').tap();
  await expect(page.locator('[part=accuracy]')).toHaveText(/^\d\d?%$/);
  await link(page, 'Back').tap();
  await expect(link(page, 'Calendar')).toBeVisible();
});

test('a review made while the weights were on their way is redone when they come', async ({
  page,
}) => {
  const release = await holdBack(page, WEIGHTS);
  await page.goto(reviewOf(LINK_2048));
  await expect(page.getByText('still downloading')).toBeVisible();
  release();
  await expectFullReview(page);
});
