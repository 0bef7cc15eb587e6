import { takeoverPoint } from '../../../app/coaching/takeovers';
import type { GameStore } from '../../../engine/store';
import type { Game2048 } from '../../../games/2048/rules';
import { msg, str } from '../../../i18n/words';
import type { NoticeBar } from '../../../ui/notice-bar';

const NOTICE = 'takeover';

/** As after an undo, autoplay's moves stay in the log until a different one replaces them. */
async function goBack(store: GameStore<Game2048>): Promise<void> {
  await store.run.loading;
  store.inOrder(() => {
    const cursor = takeoverPoint(store.run);
    if (cursor !== undefined) store.rewind(cursor);
  });
}

/** Offers the way back to where autoplay took over, above the screen, so that it outlasts the game. */
export function offerUndoingAutoplay(
  store: GameStore<Game2048>,
  notices: NoticeBar,
  signal: AbortSignal,
): void {
  let offered: string | undefined;
  const follow = (): void => {
    const { run } = store;
    const cursor = takeoverPoint(run);
    const offer = cursor === undefined ? undefined : `${run.info.lineage} ${cursor}`;
    // An offer that has been dismissed stays so.
    if (offer === offered) return;
    offered = offer;
    if (cursor === undefined) return notices.dismiss(NOTICE);
    const move = run.turn - (run.cursor - cursor) + 1;
    notices.show({
      id: NOTICE,
      text: () => msg(str`Autoplay took over at move ${move}.`),
      actions: [{ label: () => msg('Back to my game'), run: () => goBack(store) }],
    });
  };
  follow();
  const unsubscribe = store.subscribe(follow);
  signal.addEventListener('abort', () => {
    unsubscribe();
    notices.dismiss(NOTICE);
  });
}
