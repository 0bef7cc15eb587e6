import { isRanked } from '../../engine/records';
import type { Filter, Item, Page, Shelf } from '../../ui/games/shelf';
import { shownRuns } from '../navigation/address';
import { attemptOf, deletedAttempt } from './dailies';
import type { Entry } from './library';
import type { OpenLibrary } from './open-library';
import { resumeLink } from './resume-link';

const PAGE_SIZE = 20;
/** A search that is not finding enough reads this many games at a time. */
const SEARCH_STRIDE = 400;

/** My games' view of the library. It reads only as many games as it takes to fill a page. */
export class LibraryShelf implements Shelf {
  constructor(private readonly open: OpenLibrary) {}

  get isComplete(): boolean {
    return this.open.library.isComplete;
  }

  async firstPage(filter: Filter, signal: AbortSignal): Promise<Page> {
    const { library, lookOf } = this.open;
    const [all, pinned, records] = await Promise.all([
      library.ids(),
      library.pinned(),
      library.records(),
    ]);
    const ids = filter === 'pinned' ? all.filter((id) => pinned.has(id)) : all;

    const itemOf = (entry: Entry): Item => {
      const { info, summary } = entry;
      const look = lookOf(info.game);
      const run = { rules: look.profile.rules, info };
      const best = records.get(`${info.game}/${run.rules.category(info.options)}`);
      const isBest =
        summary.score > 0 && summary.score === (info.assisted ? best?.best : best?.unassistedBest);
      const link = resumeLink(run);
      return {
        ...entry,
        look,
        link,
        isRecord: isBest && isRanked(run),
        pinned: pinned.has(info.id),
      };
    };
    const isWanted = ({ info, summary }: Entry): boolean =>
      filter !== 'unfinished' || (!summary.over && info.kind !== 'rival');

    // One game beyond the page is read ahead, to know whether there is a next page.
    const found: Entry[] = [];
    let read = 0;
    const nextPage = async (): Promise<Page> => {
      let stride = PAGE_SIZE + 1;
      while (found.length <= PAGE_SIZE && read < ids.length && !signal.aborted) {
        found.push(...(await library.entries(ids.slice(read, (read += stride)))).filter(isWanted));
        stride = Math.min(2 * stride, SEARCH_STRIDE);
      }
      const items = found.splice(0, PAGE_SIZE).map(itemOf);
      return { items, next: found.length > 0 ? nextPage : undefined };
    };
    return nextPage();
  }

  pin({ info }: Item, pinned: boolean): Promise<void> {
    return this.open.library.pin(info.id, pinned);
  }

  async delete(item: Item): Promise<() => Promise<void>> {
    const { id, game, kind, seed } = item.info;
    // The result is kept first. While the game is there too, the game is what counts.
    const left = kind === 'daily' ? deletedAttempt(game, seed) : undefined;
    if (left && item.info.startedAt <= (left.value?.startedAt ?? Infinity))
      left.value = attemptOf(item);
    const undo = await this.open.library.delete(id);
    if (shownRuns.get(game)?.info.id === id) shownRuns.delete(game);
    return undo;
  }
}
