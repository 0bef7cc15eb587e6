import { takeoverPoint } from '../../../app/coaching/takeovers';
import type { GameStore } from '../../../engine/store';
import type { Game2048 } from '../../../games/2048/rules';
import { msg, str } from '../../../i18n/words';
import type { Offer } from '../../../ui/nav-offer';

/** As after an undo, autoplay's moves stay in the log until a different one replaces them. */
async function goBack(store: GameStore<Game2048>): Promise<void> {
  await store.run.loading;
  store.inOrder(() => {
    const cursor = takeoverPoint(store.run);
    if (cursor !== undefined) store.rewind(cursor);
  });
}

/** The way back to where autoplay took over, while that is worth offering. */
export function offerUndoingAutoplay(store: GameStore<Game2048>): Offer | undefined {
  const { run } = store;
  const cursor = takeoverPoint(run);
  if (cursor === undefined) return undefined;
  const move = run.turn - (run.cursor - cursor) + 1;
  const title = msg(str`Autoplay took over at move ${move}.`);
  return { name: msg('Back to my game'), short: msg('My game'), title, use: () => goBack(store) };
}
