import type { Page } from '@playwright/test';
import { rules2048 } from '../src/games/2048/rules';
import { snapshotOf } from '../src/games/blocks/snapshot';
import { rulesBlocks } from '../src/games/blocks/rules';
import { expectAccessible } from './support/access';
import { expect, savedAt, test } from './support/fixtures';
import type { Game2048 } from './support/game-2048';
import { button, CLASSIC, figure, link, snapshot } from './support/replays';

test.use({ timezoneId: 'Asia/Shanghai' });

const setTime = (page: Page, local: string) => page.clock.setFixedTime(`${local}+08:00`);

/** Expects the start of that date's challenge. */
async function startsOn(game: Game2048, date: string) {
  game.expected = rules2048.start(CLASSIC, date);
  await expect(game.page).toHaveURL(new RegExp(`date=${date}$`));
  await expect(game.page.getByText('One attempt, no undo')).toBeVisible();
  await game.shows();
}

test('a daily has no undo, outlasts midnight, and adds to a streak', async ({ page, game }) => {
  await setTime(page, '2026-12-24T23:59');
  await page.goto('#/daily/2048');
  await startsOn(game, '2026-12-24');
  await game.play(6);
  await page.keyboard.press('Control+z');
  await expect(button(page, 'Undo')).toHaveCount(0);
  await game.shows();
  await savedAt(page, 6);

  await setTime(page, '2026-12-25T00:01');
  await page.reload();
  await game.shows();
  await game.play(1);
  await page.goto('#/daily/2048');
  await startsOn(game, '2026-12-25');
  await game.play(2);
  await link(page, 'Calendar').tap();
  await expect(figure(page, 'Streak')).toHaveText('2');
  await expect(button(page, '26 December 2026')).toBeDisabled();
  await expectAccessible(page);

  await button(page, '23 December 2026').tap();
  await expect(page.getByText('won’t add to a streak')).toBeVisible();
  await link(page, 'Play').tap();
  await startsOn(game, '2026-12-23');
  await game.play(1);
  await link(page, 'Calendar').tap();
  await expect(page.getByRole('button', { name: /^23 .*played later/ })).toBeVisible();
  await expect(figure(page, 'Streak')).toHaveText('2');

  await setTime(page, '2026-12-28T09:00');
  await page.reload();
  await expect(figure(page, 'Streak')).toHaveText('0');
  await expect(figure(page, 'Longest streak')).toHaveText('2');
});

test('the first attempt counts, through a new game, practice and deletion', async ({
  page,
  game,
  site,
}) => {
  await setTime(page, '2026-12-25T10:00');
  await page.goto('#/daily/2048');
  await startsOn(game, '2026-12-25');
  await game.play(3);
  await button(page, 'New game').tap();
  await expect(page.getByText('Join the tiles')).toBeVisible();
  await page.goto('#/daily/2048');
  await page.getByText('One attempt').waitFor();
  await game.play(10_000, (direction) =>
    page.evaluate(
      (code) => void dispatchEvent(new KeyboardEvent('keydown', { code })),
      { left: 'KeyA', up: 'KeyW', right: 'KeyD', down: 'KeyS' }[direction],
    ),
  );
  const end = game.expected;
  await link(page, 'Result').tap();
  await button(page, 'Share result').tap();
  const lines = (await page.getByRole('textbox', { name: 'Result' }).inputValue()).split('\n');
  expect(lines).toEqual([
    'Pocket Tiles daily · 2048 · 2026-12-25',
    `Score ${end.score}`,
    `Top tile ${Math.max(...end.cells)} · Moves ${end.moves}`,
    `${site.url}#/daily/2048?date=2026-12-25`,
  ]);
  await button(page, 'Close').tap();
  await button(page, 'Practise').tap();
  await expect(link(page, 'Leave')).toBeVisible();
  await game.shows(rules2048.start(CLASSIC, '2026-12-25'));
  await page.goto('#/daily/2048');
  await game.shows(end);

  await page.goto('#/games');
  await button(page, 'Delete').tap();
  await expect(button(page, 'Undo')).toBeVisible();
  await page.goto('./');
  await expect(page.getByRole('button', { name: `score ${end.score}` })).toBeVisible();
  await expect(figure(page, 'Streak')).toHaveText('1');
  await expect(link(page, 'Play')).toHaveCount(0);
});

test('the daily of Blocks is that date’s Ultra, and leaves the regular game alone', async ({
  page,
}) => {
  await page.goto('#/blocks?mode=ultra&seed=mine');
  const mine = await snapshot(page);
  await page.goto('#/daily/blocks?date=2026-01-02');
  await expect(page.getByText('One attempt, no undo')).toBeVisible();
  const start = rulesBlocks.start({ mode: 'ultra', level: 1 }, '2026-01-02');
  expect(await snapshot(page)).toEqual(snapshotOf(start, 'paused'));
  await link(page, 'Blocks').tap();
  await expect.poll(() => snapshot(page)).toEqual(mine);
});
