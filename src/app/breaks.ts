import { sleep } from '../storage/database';
import { saves } from './saves';

/** A game that has not stepped for this long is paused, over, or put down. */
const BREAK_MS = 3000;

let playedAt = -Infinity;
saves.playing.subscribe(() => (playedAt = performance.now()));

/** Resolves at once if nobody is playing, and otherwise when they stop. */
export async function nextBreak(): Promise<void> {
  for (let wait; (wait = playedAt + BREAK_MS - performance.now()) > 0;) {
    await sleep(wait);
  }
}
