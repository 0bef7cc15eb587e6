import AxeBuilder from '@axe-core/playwright';
import { WELL_COLOUR } from '../src/features/blocks/palette';
import { fullyLoaded } from './support/access';
import { expect, type GameBlocks, test } from './support/game-blocks';
import { misfits, SCREENS } from './support/layout';

/** The canvas's RGBA pixels in one cell of a narrow board's field. */
function pixelsOf(blocks: GameBlocks, column: number, row: number) {
  return blocks.board.getByRole('img').evaluate(
    (canvas: HTMLCanvasElement, [x, y]) => {
      const cell = canvas.height / 21;
      const { data } = canvas
        .getContext('2d')!
        .getImageData(x! * cell, (20 - y!) * cell, cell, cell);
      return Array.from({ length: cell * cell }, (_, at) =>
        Array.from(data.slice(4 * at, 4 * at + 4)),
      );
    },
    [column, row],
  );
}

function luminance(colour: number[]) {
  const linear = (value: number) => ((value / 255 + 0.055) / 1.055) ** 2.4;
  return [0.2126, 0.7152, 0.0722].reduce(
    (sum, weight, at) => sum + weight * linear(colour[at]!),
    0,
  );
}

for (const touch of ['gestures', 'buttons']) {
  test(`everything fits every screen, with ${touch}`, async ({ blocks, page }) => {
    await blocks.prefer({ touch });
    await blocks.start('mode=zen&seed=test');
    await fullyLoaded(page);
    for (const keys of [[], ['Escape'], ['Enter', ...Array<string>(16).fill('Space')]]) {
      await blocks.keys(...keys);
      for (const [width, height] of SCREENS) {
        await page.setViewportSize({ width, height });
        await expect.poll(() => misfits(page), `${width}×${height}`).toEqual([]);
      }
    }
  });
}

test('on a phone on its side, the notes beside the scores can be read', async ({
  blocks,
  page,
}) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await blocks.start('mode=marathon&seed=test');
  await blocks.button('Hint').tap();
  await blocks.button('Go ahead with hints').tap();
  const note = page.locator('score-panel').getByText('Assisted', { exact: true });
  const { size, isCut } = await note.evaluate((it) => ({
    size: parseFloat(getComputedStyle(it).fontSize),
    isCut: it.scrollWidth > it.clientWidth,
  }));
  expect(size).toBeGreaterThan(9);
  expect(isCut).toBe(false);
  await blocks.keys('Enter');
  await blocks.shows({ phase: 'playing' });
  await blocks.keys(...Array<string>(16).fill('Space'));
  await blocks.shows({ phase: 'over' });
  await expect.poll(() => misfits(page)).toEqual([]);
});

test.describe(() => {
  test.use({ deviceScaleFactor: 2.625 });

  test('the board is as large as fits, with one canvas pixel to each of the screen’s', async ({
    blocks,
    page,
  }) => {
    await blocks.open();
    const canvas = blocks.board.getByRole('img');
    const boxOf = async () => (await canvas.boundingBox())!;
    await expect.poll(async () => (await boxOf()).width).toBeGreaterThan(365);
    await page.setViewportSize({ width: 844, height: 390 });
    await expect.poll(async () => Math.abs((await boxOf()).height - 380)).toBeLessThan(10);
    expect(Number(await canvas.getAttribute('height'))).toBeCloseTo(
      (await boxOf()).height * 2.625,
      0,
    );
  });
});

test('each piece has its own mark, and a ghost with 3:1 contrast that moves with it', async ({
  blocks,
}) => {
  await blocks.open('queue=IOTSZJL');
  await expect.poll(() => blocks.cellSize()).toBeGreaterThan(20);
  const well = luminance(WELL_COLOUR.match(/\w\w/g)!.map((hex) => parseInt(hex, 16)));
  const marks = new Set<string>();
  for (let piece = 0; piece < 7; piece++) {
    const cell = (await pixelsOf(blocks, 4, 19)).map(luminance);
    const face = cell[Math.sqrt(cell.length) * 4.5 - (Math.sqrt(cell.length) % 2) / 2]!;
    marks.add(cell.map((light) => Number(light < face * 0.6)).join(''));
    const ghost = (await pixelsOf(blocks, 4, 0)).filter(([, , , alpha]) => alpha === 255);
    expect(ghost.length).toBeGreaterThan(60);
    expect((luminance(ghost[0]!) + 0.05) / (well + 0.05)).toBeGreaterThan(3);
    await blocks.keys(...Array<string>(4).fill('ArrowLeft'));
    expect((await pixelsOf(blocks, 4, 0)).flat().some(Boolean)).toBe(false);
    await blocks.board.evaluate(({ store: { run } }: any) => {
      run.state = { ...run.state, hold: null, canHold: true };
    });
    await blocks.keys('c');
  }
  expect(marks.size).toBe(7);
});

test(
  'axe finds nothing on the screen or its sheets',
  { tag: '@desktop' },
  async ({ blocks, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await blocks.start();
    await blocks.keys(...Array<string>(16).fill('Space'));
    const violations = async () =>
      (await new AxeBuilder({ page }).setLegacyMode().analyze()).violations;
    expect(await violations()).toEqual([]);
    await blocks.button('Play again').click();
    await blocks.keys('Escape');
    for (const name of ['Mode', 'Records', 'Controls', 'Help']) {
      await blocks.button(name).press('Enter');
      await page.getByRole('dialog').waitFor();
      expect(await violations()).toEqual([]);
      await blocks.keys('Escape');
      await expect(page.locator('modal-sheet')).toHaveCount(0);
    }
  },
);
