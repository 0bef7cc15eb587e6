import { attemptOf, deletedAttempt } from '../../app/library/dailies';
import type { Entry } from '../../app/library/library';
import type { OpenLibrary } from '../../app/library/open-library';
import { resumeLink } from '../../app/navigation/address';
import type { Sessions } from '../../app/play/sessions';
import { NO_RECORDS } from '../../engine/records';
import type { RunInfo } from '../../engine/run-info';
import { type Standing, standingOf } from '../../engine/standing';
import type { Outline } from '../../engine/statistics';
import type { GameViews } from '../../ui/game-views';

const PAGE_SIZE = 20;
/** A search that is not finding enough reads this many games at a time. */
const SEARCH_STRIDE = 400;

export type Filter = 'all' | 'unfinished' | 'pinned';

export interface Item extends Outline {
  readonly views: GameViews;
  /** The link that goes on with the game. */
  readonly link: string;
  readonly standing: Standing;
  readonly pinned: boolean;
}

export interface Page {
  readonly items: readonly Item[];
  /** Reads the page after this one. Absent on the last. */
  readonly next: (() => Promise<Page>) | undefined;
}

/** My games' view of the library. It reads only as many games as it takes to fill a page. */
export class GameList {
  constructor(
    private readonly open: OpenLibrary,
    private readonly sessions: Sessions,
  ) {}

  get isComplete(): boolean {
    return this.open.library.isComplete;
  }

  /** The latest games first. The search for them ends when `signal` aborts. */
  async firstPage(filter: Filter, signal: AbortSignal): Promise<Page> {
    const { library, viewsOf } = this.open;
    const [all, pinned, records] = await Promise.all([
      library.ids(),
      library.pinned(),
      library.records(),
    ]);
    const ids = filter === 'pinned' ? all.filter((id) => pinned.has(id)) : all;

    const itemOf = async (entry: Entry): Promise<Item> => {
      const { summary } = entry;
      const info = await this.withRivalResult(entry.info);
      const views = viewsOf(info.game);
      const { rules } = views.profile;
      const best = records.get(`${info.game}/${rules.category(info.options)}`) ?? NO_RECORDS;
      const standing = standingOf({ rules, info, summary }, best);
      return { ...entry, views, link: resumeLink(info), standing, pinned: pinned.has(info.id) };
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
      const items = await Promise.all(found.splice(0, PAGE_SIZE).map(itemOf));
      return { items, next: found.length > 0 ? nextPage : undefined };
    };
    return nextPage();
  }

  /** A race begun by version 0.1.0 does not have its rival's whole result. */
  private async withRivalResult(info: RunInfo): Promise<RunInfo> {
    const { rival } = info;
    const [theirs] = rival && !rival.summary ? await this.open.library.entries([rival.id]) : [];
    return rival && theirs ? { ...info, rival: { ...rival, summary: theirs.summary } } : info;
  }

  pin({ info }: Item, pinned: boolean): Promise<void> {
    return this.open.library.pin(info.id, pinned);
  }

  /** Resolves to the way to undo it. Like `pin`, it rejects if storage fails. */
  async delete(item: Item): Promise<() => Promise<void>> {
    const { id, game, kind, seed } = item.info;
    // The result is kept first. While the game is there too, the game is what counts.
    const left = kind === 'daily' ? deletedAttempt(game, seed) : undefined;
    if (left && item.info.startedAt <= (left.value?.startedAt ?? Infinity))
      left.value = attemptOf(item);
    const undo = await this.open.library.delete(id);
    const { shown } = this.sessions;
    if (shown.get(game)?.info.id === id) shown.delete(game);
    return undo;
  }
}
