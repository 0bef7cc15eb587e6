import { expect, type Page } from '@playwright/test';

export const result = (page: Page) => page.locator('game-ending').getByRole('status');

const board = (page: Page) => page.locator('game-board, blocks-board');

/** The run on screen. */
export const runOn = (page: Page) =>
  board(page).evaluate(({ store: { run } }: any) => ({
    id: run.info.id,
    kind: run.info.kind,
    cursor: run.cursor,
    over: run.summary.over,
  }));

/** Plays badly by keys, to the end or for that many presses. */
export async function playOut(page: Page, presses = Infinity) {
  const isBlocks = (await board(page).evaluate((it) => it.localName)) === 'blocks-board';
  if (isBlocks) {
    await page.keyboard.press('Enter');
    await expect.poll(() => board(page).evaluate((it: any) => it.snapshot.phase)).toBe('playing');
  }
  const codes = isBlocks ? ['Space'] : ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];
  await board(page).evaluate(
    async ({ store }: any, [keys, most]: any) => {
      for (let press = 0; press < most && !store.run.summary.over; press++) {
        dispatchEvent(new KeyboardEvent('keydown', { code: keys[press % keys.length] }));
        if (press % 50 === 49) await new Promise((resolve) => setTimeout(resolve));
      }
    },
    [codes, presses],
  );
}
