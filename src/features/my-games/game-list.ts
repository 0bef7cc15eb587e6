import { attemptOf, deletedAttempt } from '../../app/library/dailies';
import type { Entry } from '../../app/library/library';
import type { OpenLibrary } from '../../app/library/open-library';
import { resumeLink } from '../../app/navigation/address';
import type { Sessions } from '../../app/play/sessions';
import { NO_RECORDS } from '../../engine/records';
import type { RunInfo } from '../../engine/run-info';
import { type Standing, standingOf } from '../../engine/standing';
import type { Outline } from '../../engine/statistics';
import { keys } from '../../storage/format';
import type { GameViews } from '../../ui/game-views';
import { Folding } from './folding';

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

/** One game, or several abandoned attempts. */
export type Row = readonly [Item, ...Item[]];

export interface Page {
  readonly rows: readonly Row[];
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
    const [all, pinned, records, inProgress] = await Promise.all([
      library.ids(),
      library.pinned(),
      library.records(),
      library.pointedAt(keys.slot('')),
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

    const kept = new Set([...pinned, ...inProgress.map(({ info }) => info.id)]);
    // One row beyond the page is read ahead, to know whether there is a next page.
    const found = new Folding<Entry>((entry) =>
      kept.has(entry.info.id) ? undefined : this.foldOf(entry),
    );
    const rowOf = ([first, ...rest]: [Entry, ...Entry[]]): Promise<Row> =>
      Promise.all([itemOf(first), ...rest.map(itemOf)]);
    let read = 0;
    const nextPage = async (): Promise<Page> => {
      let stride = PAGE_SIZE + 1;
      while (!found.hasPage(PAGE_SIZE) && read < ids.length && !signal.aborted) {
        const entries = await library.entries(ids.slice(read, (read += stride)));
        for (const entry of entries.filter(isWanted)) found.add(entry);
        stride = Math.min(2 * stride, SEARCH_STRIDE);
      }
      const rows = await Promise.all(found.take(PAGE_SIZE).map(rowOf));
      return { rows, next: found.hasRows ? nextPage : undefined };
    };
    return nextPage();
  }

  /** What the attempts that share a row have in common, if this game is one that was given up. */
  private foldOf({ info, summary }: Entry): string | undefined {
    const { foldsAttempts, profile } = this.open.viewsOf(info.game);
    const isAttempt = info.kind !== 'daily' && info.kind !== 'rival';
    if (!foldsAttempts || !isAttempt || summary.over || summary.won) return undefined;
    return `${info.game}/${info.kind}/${profile.rules.category(info.options)}`;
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
