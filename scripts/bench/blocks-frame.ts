// Measures frames of Blocks on the production build: `npm run build && tsx scripts/bench/blocks-frame.ts`.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium } from 'playwright';
import type { BlocksBoard } from '../../src/ui/blocks/blocks-board';
import { launchOptions } from '../browser.js';
import { DIST, serveFolder } from '../static-server.js';

const FRAMES = 1800;
/** The countdown and the first two seconds. */
const WARM_UP_FRAMES = 180;
const SLOWDOWN = 4;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true };

export interface Spread {
  readonly median: number;
  readonly p99: number;
  readonly worst: number;
}

/** Times are milliseconds a frame. */
export interface BlocksFrameFigures {
  readonly frames: number;
  readonly pieces: number;
  readonly lines: number;
  /** The app's own work: the key, the ticks, rendering the elements and drawing on the canvas. */
  readonly updateAndDraw: Spread;
  /** That, and the browser's style, layout and paint after it. */
  readonly wholeFrame: Spread;
}

/** Runs in the page. It plays about ten keys a second, and keeps the stack 12 to 16 rows high. */
async function playAndTime(
  board: BlocksBoard,
  frames: number,
): Promise<{ own: number[]; whole: number[]; pieces: number; lines: number }> {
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
  return { own, whole, pieces: run.state.pieces, lines: run.state.lines };
}

function spreadOf(times: readonly number[]): Spread {
  const sorted = times.slice(WARM_UP_FRAMES).sort((a, b) => a - b);
  const at = (share: number): number =>
    Number(sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1));
  return { median: at(0.5), p99: at(0.99), worst: at(1) };
}

/** Marathon at level 15 with a high stack, on a phone's screen, with the processor slowed. */
export async function measureBlocksFrame(): Promise<BlocksFrameFigures> {
  const server = createServer(serveFolder(DIST)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
    // tsx wraps named functions in this helper, which the page does not have.
    await page.addInitScript('globalThis.__name = (it) => it');
    const { port } = server.address() as AddressInfo;
    await page.goto(`http://127.0.0.1:${port}/#/blocks?level=15&seed=bench`);
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    await page.getByRole('button', { name: 'Start' }).waitFor();
    const { own, whole, ...played } = await page
      .locator('blocks-board')
      .evaluate(playAndTime, WARM_UP_FRAMES + FRAMES);
    return { frames: FRAMES, ...played, updateAndDraw: spreadOf(own), wholeFrame: spreadOf(whole) };
  } finally {
    await browser.close();
    server.close();
  }
}

if (process.argv[1] === import.meta.filename) console.log(await measureBlocksFrame());
