import { serveApp } from './contenders.ts';
import { median, ms } from './figure.ts';
import { arrow } from './move.ts';
import { type Benchmark, newPhone, Tab } from './phone.ts';

const LAUNCHES = 7;
const TARGET_MS = 300;
/** By then the elements that are defined late have come, and had their chance to move things. */
const WATCHED_MS = 1000;

/** Runs in the page. */
function layoutShift(): number {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: 'layout-shift', buffered: true });
  const shifts = observer.takeRecords() as (PerformanceEntry & { value: number })[];
  return shifts.reduce((sum, { value }) => sum + value, 0);
}

/** Each launch is a new tab, with the service worker stopped and the server gone. */
export const launch: Benchmark = async ({ browser }) => {
  const app = await serveApp();
  const phone = await newPhone(browser, app);
  const first = await Tab.on(phone);
  const cells = (tab: Tab): Promise<string> =>
    tab.page.evaluate(() => JSON.stringify(probe.cells().map((cell) => cell.textContent)));
  try {
    await first.load();
    await first.page.waitForFunction(() => navigator.serviceWorker.controller);
    for (let move = 0; move < 40; move++) await first.page.keyboard.press(arrow(move));
    await first.settle();
  } finally {
    app.stop();
  }
  const left = await cells(first);
  await first.page.close();

  const times: number[] = [];
  let shift = 0;
  while (times.length < LAUNCHES) {
    const tab = await Tab.on(phone);
    await tab.cdp.send('ServiceWorker.enable');
    await tab.cdp.send('ServiceWorker.stopAllWorkers');
    await tab.slowDown();
    times.push(await tab.load());
    if ((await cells(tab)) !== left) throw new Error('The board was not restored');
    await tab.page.waitForTimeout(WATCHED_MS);
    shift = Math.max(shift, await tab.page.evaluate(layoutShift));
    await tab.page.close();
  }
  const time = median(times);
  return [
    {
      measure: 'Offline launch to the restored board',
      app: ms(time),
      target: `under ${ms(TARGET_MS)}`,
      met: time < TARGET_MS,
    },
    {
      measure: 'Layout shift in that launch',
      app: String(Number(shift.toPrecision(2))),
      target: '0',
      met: shift === 0,
    },
  ];
};
