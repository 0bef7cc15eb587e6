// How long a seek takes in the replay viewer, from the scrubber's event to the end of the frame that shows it.
import type { Page } from 'playwright';
import { Random } from '../../src/engine/random';
import { REPLAY_LINK } from '../../src/engine/replay/message';
import { profile2048 } from '../../src/games/2048/profile';
import { profileBlocks } from '../../src/games/blocks/profile';
import { inBrowser, printIfMain } from './in-browser';
import { codeOf, play2048, playBlocks } from './players';

const MOVES = 30_000;
const BLOCKS_STEPS = 60_000;
const SEEKS = 200;

export interface SeekFigures {
  readonly steps: number;
  readonly linkCharacters: number;
  readonly openMs: number;
  readonly medianMs: number;
  readonly worstMs: number;
}

async function timeSeeks(page: Page, code: string): Promise<SeekFigures> {
  const scrubber = page.getByRole('slider');
  await page.goto('about:blank');
  const opening = performance.now();
  await page.goto(REPLAY_LINK + code);
  await scrubber.waitFor();
  const openMs = Math.round(performance.now() - opening);

  const steps = Number(await scrubber.getAttribute('max'));
  const random = new Random(1);
  const cursors = Array.from({ length: SEEKS }, () => random.below(steps + 1));
  const times = await scrubber.evaluate(async (input: HTMLInputElement, targets) => {
    const taken: number[] = [];
    for (const cursor of targets) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      input.value = String(cursor);
      input.dispatchEvent(new Event('input'));
      // A message sent from an animation frame arrives once that frame has been drawn.
      await new Promise((resolve) => {
        addEventListener('message', resolve, { once: true });
        postMessage('');
      });
      taken.push(Math.round(10 * (performance.now() - start)) / 10);
    }
    return taken.sort((a, b) => a - b);
  }, cursors);
  const [medianMs = NaN, worstMs = NaN] = [times[SEEKS / 2], times.at(-1)];
  return { steps, linkCharacters: REPLAY_LINK.length + code.length, openMs, medianMs, worstMs };
}

export function measureSeek(): Promise<Record<'2048' | 'blocks', SeekFigures>> {
  const tiles = play2048({ rows: 8, columns: 8 }, 'bench', MOVES);
  const blocks = playBlocks({ mode: 'zen', level: 1 }, 'bench', BLOCKS_STEPS);
  return inBrowser(async (page) => ({
    2048: await timeSeeks(page, codeOf(profile2048, tiles)),
    blocks: await timeSeeks(page, codeOf(profileBlocks, blocks)),
  }));
}

await printIfMain(import.meta.url, measureSeek);
