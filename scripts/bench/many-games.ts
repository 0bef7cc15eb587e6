// How long the screens take to open on a device that holds 10,000 games.
import type { Locator, Page } from 'playwright';
import { plant, type Records } from '../stored.ts';
import { inBrowser, printIfMain } from './in-browser';
import { recordsOfRun } from './past-games';
import { play2048, playBlocks } from './players';

const GAMES = 10_000;
const BATCH = 1000;
const HOUR_MS = 3_600_000;

export interface ManyGamesFigures {
  readonly games: number;
  /** From loading the page to the screen being there. */
  readonly playMs: number;
  readonly myGamesMs: number;
  readonly statisticsMs: number;
  /** From the tap. */
  readonly nextPageMs: number;
  /** A search that has to read every game, because none matches. */
  readonly fullSearchMs: number;
  /** The longest that the page was kept busy on the way to the statistics; 0 if under 50 ms. */
  readonly longestTaskMs: number;
}

async function fill(page: Page): Promise<void> {
  const runs = ['a', 'b', 'c'].map((seed) => play2048({ rows: 4, columns: 4 }, seed, 10_000));
  const samples = [...runs, playBlocks({ mode: 'sprint', level: 1 }, 'bench', 10_000)];
  const now = Date.now();
  await page.goto('#/help');
  for (let first = 0; first < GAMES; first += BATCH) {
    const records: Records = {};
    for (let game = first; game < first + BATCH; game += samples.length) {
      for (const [offset, run] of samples.entries()) {
        Object.assign(records, recordsOfRun(run, now - (game + offset + 1) * HOUR_MS));
      }
    }
    await plant(page, records);
  }
}

async function timeUntil(shown: Locator, act: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await act();
  // Waiting in the usual way backs off to looking twice a second.
  while ((await shown.count()) === 0) {
    if (performance.now() - start > 60_000) throw new Error('The screen never came');
    await shown.page().waitForTimeout(10);
  }
  return Math.round(performance.now() - start);
}

export function measureManyGames(): Promise<ManyGamesFigures> {
  return inBrowser(async (page) => {
    await fill(page);
    await page.addInitScript(`window.longest = 0;
      new PerformanceObserver((list) => {
        for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
      }).observe({ type: 'longtask' });`);
    const load = async (link: string, shown: Locator): Promise<number> => {
      await page.goto('about:blank');
      return timeUntil(shown, () => page.goto(link));
    };
    const tap = (name: string, shown: Locator): Promise<number> =>
      timeUntil(shown, () => page.getByText(name, { exact: true }).dispatchEvent('click'));

    const rows = page.locator('game-row');
    const playMs = await load('#/2048', page.locator('[role=grid]'));
    const myGamesMs = await load('#/games', rows);
    const nextPageMs = await tap('Show more', rows.nth(20));
    const fullSearchMs = await tap('Unfinished', page.locator('.empty'));
    const statisticsMs = await load('#/stats', page.locator('.plot'));
    const longestTaskMs = await page.evaluate<number>('longest');
    return {
      games: GAMES,
      playMs,
      myGamesMs,
      nextPageMs,
      fullSearchMs,
      statisticsMs,
      longestTaskMs,
    };
  });
}

await printIfMain(import.meta.url, measureManyGames);
