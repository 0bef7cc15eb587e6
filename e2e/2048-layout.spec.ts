import { fullyLoaded } from './support/access';
import { expect, test } from './support/fixtures';
import { misfits, SCREENS } from './support/layout';

const row = (cells: number[], length: number) =>
  Array.from({ length }, (_, index) => cells[index] ?? 0).join();
/** One move left from here makes an eight-digit score and wins. */
const longNumbers = (rows: number, columns: number) =>
  [[8388608, 8388608], [1048576, 131072, 16384], [1024, 1024], [], [], [], [], []]
    .slice(0, rows)
    .map((cells) => row(cells, columns))
    .join('/');

for (const [width, height] of SCREENS) {
  test(`everything fits at ${width}×${height}`, async ({ page, game }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    for (const [rows, columns] of [
      [4, 4],
      [8, 8],
      [8, 3],
      [3, 8],
    ] as const) {
      await game.open({ board: longNumbers(rows, columns) });
      await game.play(1);
      await fullyLoaded(page);
      expect(await misfits(page), `${rows}×${columns}`).toEqual([]);
    }
    await game.open();
    await game.play(1);
    await game.button('New game').tap();
    await expect(game.button('Restore')).toBeVisible();
    expect(await misfits(page)).toEqual([]);
  });
}

test('the board takes 92% of a phone’s width, with the controls below it', async ({ game }) => {
  await game.open();
  const board = (await game.grid.boundingBox())!;
  expect(board.width / 390).toBeCloseTo(0.92, 2);
  expect((await game.button('Undo').boundingBox())!.y).toBeGreaterThan(board.y + board.height);
});

test('the board is capped on a large screen @desktop', async ({ page, game }) => {
  await page.setViewportSize({ width: 2560, height: 1440 });
  await game.open();
  expect((await game.grid.boundingBox())!.width).toBeCloseTo(680, 0);
});
