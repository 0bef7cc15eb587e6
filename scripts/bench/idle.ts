import type { Browser } from 'playwright';
import type { Figure } from './figure';
import { ARROWS, type Benchmark, Tab } from './phone';

const GRACE_MS = 2000;
const WATCHED_MS = 3000;
const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline.frame'];
/** On the main thread, and on the compositor's. */
const FRAMES = ['BeginMainThreadFrame', 'DrawFrame'];
const TIMERS = ['TimerFire', 'FireIdleCallback'];

async function watch(
  browser: Browser,
  tab: Tab,
  during: () => Promise<unknown>,
): Promise<[frames: number, timers: number]> {
  await browser.startTracing(tab.page, { categories: CATEGORIES });
  await during();
  const trace = JSON.parse(String(await browser.stopTracing())) as {
    traceEvents: { name: string }[];
  };
  const countOf = (names: string[]): number =>
    trace.traceEvents.filter(({ name }) => names.includes(name)).length;
  return [countOf(FRAMES), countOf(TIMERS)];
}

export const idle: Benchmark = async ({ browser, app }) => {
  const tab = await Tab.fresh(browser, app);
  const { page } = tab;
  const atRest = async (measure: string, keys: string[]): Promise<Figure> => {
    const [busy] = await watch(browser, tab, async () => {
      for (const key of keys) await page.keyboard.press(key, { delay: 100 });
    });
    if (busy === 0) throw new Error('The trace shows no frames even during play');
    await page.waitForTimeout(GRACE_MS);
    const [frames, timers] = await watch(browser, tab, () => page.waitForTimeout(WATCHED_MS));
    const met = frames + timers === 0;
    return { measure, app: `frames: ${frames}, timers: ${timers}`, target: 'none', met };
  };

  await tab.load();
  await tab.settle();
  const board = await atRest('An idle board', ARROWS);
  await page.goto('#/blocks?mode=zen');
  await page.getByRole('button', { name: 'Start' }).waitFor();
  return [
    board,
    await atRest('A paused game of Blocks', ['Enter', 'ArrowLeft', 'Space', 'Escape']),
  ];
};
