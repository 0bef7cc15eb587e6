import type { BlocksBoard } from '../../src/features/blocks/blocks-board';
import { median, ms, percentile } from './figure';
import { type Benchmark, Tab } from './phone';

const FRAMES = 1500;
/** The countdown and the first two seconds. */
const WARM_UP_FRAMES = 180;
const TARGET_MS = 4;

/** Runs in the page. It plays about ten keys a second, and keeps the stack 12 to 16 rows high. */
async function playAndTime(
  board: BlocksBoard,
  frames: number,
): Promise<{ own: number[]; whole: number[] }> {
  const run = board.store?.run;
  if (!run) throw new Error('The board has no game');
  const keys = ['ArrowLeft', 'KeyX', 'Space', 'ArrowRight', 'ArrowRight', 'Space', 'KeyC', 'Space'];
  const stack = Array.from({ length: 13 }, (_, row) => (row % 2 ? 'JLS...ZTIO' : 'OIT...TSLJ'));
  const [own, whole]: [number[], number[]] = [[], []];
  const { port1, port2 } = new MessageChannel();
  let [began, frame] = [0, 0];
  port1.onmessage = () => whole.push(performance.now() - began);

  // These two run either side of the app's callbacks, and of the renders that those queue.
  await new Promise<void>((resolve) => {
    const isDone = (): boolean => frame === frames || run.state.ending !== null;
    const before = (): void => {
      if (isDone()) return resolve();
      requestAnimationFrame(before);
      const { state } = run;
      if (state.piece && (state.field.length > 16 || state.field.length < 12))
        run.state = { ...state, field: stack, piece: { ...state.piece, row: 20 } };
      began = performance.now();
      if (frame % 6 > 0) return;
      const code = frame === 0 ? 'Enter' : keys[(frame / 6) % keys.length];
      for (const type of ['keydown', 'keyup'])
        dispatchEvent(new KeyboardEvent(type, { code, key: code }));
    };
    const after = (): void => {
      own.push(performance.now() - began);
      port2.postMessage(null);
      frame++;
      if (!isDone()) requestAnimationFrame(after);
    };
    requestAnimationFrame(before);
    requestAnimationFrame(after);
  });
  if (run.state.ending) throw new Error(`The game ended after ${frame} frames`);
  if (run.state.pieces < frames / 60) throw new Error('The keys were not played');
  return { own, whole };
}

function spreadOf(times: readonly number[]): string {
  return `${ms(median(times))}, ${ms(percentile(times, 0.99))}`;
}

/** Marathon at level 15 with a high stack, with the processor slowed. */
export const blocksFrame: Benchmark = async ({ browser, app }) => {
  const tab = await Tab.fresh(browser, app);
  await tab.page.goto('#/blocks?level=15&seed=bench');
  await tab.page.getByRole('button', { name: 'Start' }).waitFor();
  await tab.settle();
  await tab.slowDown();
  const times = await tab.page
    .locator('blocks-board')
    .evaluate(playAndTime, WARM_UP_FRAMES + FRAMES);
  const [own, whole] = [times.own.slice(WARM_UP_FRAMES), times.whole.slice(WARM_UP_FRAMES)];
  return [
    {
      measure: 'Blocks, update and draw: median and 99th percentile',
      app: spreadOf(own),
      target: `at most ${ms(TARGET_MS)}`,
      met: percentile(own, 0.99) <= TARGET_MS,
    },
    { measure: "The same with the browser's style, layout and paint", app: spreadOf(whole) },
  ];
};
