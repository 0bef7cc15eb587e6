import type { Page } from '@playwright/test';
import { fullyLoaded } from './support/access';
import { expect, type GameBlocks, test } from './support/game-blocks';

const [A, B, LEFT_BUMPER, RIGHT_BUMPER, START, UP, DOWN, LEFT, RIGHT] = [
  0, 1, 4, 5, 9, 12, 13, 14, 15,
];

/** Connects a standard gamepad in this position, or with `null` disconnects it. */
function setPad(page: Page, down: number[] | null, axes = [0, 0]) {
  return page.evaluate(
    (it) => {
      const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: it.down?.includes(at) }));
      const isNew = !navigator.getGamepads().some(Boolean);
      navigator.getGamepads = () => [it.down && ({ buttons, axes: it.axes } as unknown as Gamepad)];
      if (isNew) dispatchEvent(new Event('gamepadconnected'));
    },
    { down, axes },
  );
}

async function tap(display: GameBlocks, button: number) {
  for (const down of [[button], []]) {
    await setPad(display.page, down);
    await display.frames(1);
  }
}

test('a gamepad plays 2048, and is polled only while connected', async ({
  blocks: display,
  game,
  page,
}) => {
  await game.open();
  await fullyLoaded(page);
  expect(await display.frames(1)).toBe(0);
  await setPad(page, []);
  await expect.poll(() => display.frames(1)).toBe(1);
  await game.play(3, (direction) =>
    tap(display, { up: UP, down: DOWN, left: LEFT, right: RIGHT }[direction]),
  );
  const before = game.expected;
  await game.play(1, async (direction) => {
    await setPad(
      page,
      [],
      { up: [0.2, -1], down: [0.2, 1], left: [-1, 0.2], right: [1, 0.2] }[direction],
    );
    await display.frames(30);
  });
  await tap(display, B);
  await game.shows(before);
  await tap(display, RIGHT_BUMPER);
  await game.shows();
  await setPad(page, null);
  expect(await display.frames(1)).toBe(0);
});

test('a gamepad stops autoplay', async ({ blocks: display, page }) => {
  await page.goto('#/2048?size=8x8&autoplay=slow');
  await expect(page.locator('coach-bar')).toContainText('Playing');
  await tap(display, A);
  await expect(page.locator('coach-bar')).toContainText('Stopped');
});

test('a gamepad plays Blocks, and lets go when it is unplugged', async ({ blocks, page }) => {
  await blocks.open('piece=T,0,7,10&queue=IO');
  await tap(blocks, A);
  await blocks.shows({ piece: { rotation: 'R' } });
  await tap(blocks, B);
  await setPad(page, [LEFT]);
  await blocks.frames(13);
  await blocks.standsAt(4, 9);
  await setPad(page, null);
  await blocks.frames(30);
  await blocks.standsAt(4, 9);
  for (const button of [LEFT_BUMPER, UP, START]) await tap(blocks, button);
  await blocks.shows({ hold: 'T', pieces: 1, phase: 'paused' });
  await tap(blocks, START);
  await blocks.shows({ phase: 'playing' });
});
