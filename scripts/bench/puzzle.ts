import { puzzleOf } from '../../src/coach/puzzle/generator';
import { dateOf } from '../../src/i18n/calendar';
import { TWO_YEARS } from '../coach/bench/puzzles';
import { timed } from '../coach/bench/statistics';
import { count, median, ms } from './figure';
import { type Benchmark, Tab } from './phone';

const SLOWEST = 20;
const TARGET_MS = 1000;
/** Every one of the puzzles is open by then. */
const LATER = '2030-01-01T12:00Z';

/** The puzzles that are the most work to find, each in a new page, with nothing yet compiled. */
export const puzzle: Benchmark = async ({ browser, app }) => {
  const costs = TWO_YEARS.map((day) => ({ day, cost: timed(() => puzzleOf(day))[1] }));
  const slowest = costs.sort((a, b) => b.cost - a.cost).slice(0, SLOWEST);
  const tab = await Tab.fresh(browser, app);
  const { page } = tab;
  await page.clock.setFixedTime(LATER);
  await page.goto('./');
  await tab.settle();
  await tab.slowDown();

  const times: number[] = [];
  for (const { day } of slowest) {
    await page.goto('about:blank');
    await page.goto('#/daily');
    await page.locator('daily-page').waitFor();
    const began = performance.now();
    await page.goto(`#/puzzle/2048?date=${dateOf(day)}`);
    await page.locator('drill-board .tile:visible').first().waitFor();
    times.push(performance.now() - began);
  }
  const worst = Math.max(...times);
  return [
    {
      measure: `Opening the ${SLOWEST} slowest of ${count(TWO_YEARS.length)} puzzles, slowed, median and worst`,
      app: `${ms(median(times))}, ${ms(worst)}`,
      target: `at most ${ms(TARGET_MS)}`,
      met: worst <= TARGET_MS,
    },
  ];
};
