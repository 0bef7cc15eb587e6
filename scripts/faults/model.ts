/** What docs/saving.md says must survive. It shares no code with the app, and reads records itself. */
import type { Records } from './indexed-db.ts';

/** While storage is failing, a move reaches the journal within this time. */
const JOURNAL_MS = 200;

interface Move {
  readonly letter: string;
  /** The moves that led to it, and itself. */
  readonly trail: string;
  /** The size whose record it counts for, if it does. */
  readonly ranksIn: string | undefined;
  readonly tab: object;
  readonly at: number;
}

/** A game as storage or a backup has it. */
export interface Kept {
  readonly id: string;
  readonly lineage: string;
  /** The moves that it has lost, and then those that it has. */
  readonly before: string;
  readonly log: string;
}

interface Info {
  readonly id: string;
  readonly lineage: string;
  readonly origin?: { readonly trail: string };
}

interface Head {
  readonly info: Info;
  readonly state: { readonly trail: string };
  readonly cursor: number;
  readonly length: number;
}

export interface Breach {
  readonly kind: string;
  readonly detail: string;
}

function keptOf({ id, lineage, origin }: Info, log: string): Kept {
  return { id, lineage, before: origin?.trail ?? '', log };
}

export function gamesInFile(text: string): Kept[] {
  const { games } = JSON.parse(text) as { games: { info: Info; inputs: string }[] };
  return games.map(({ info, inputs }) => keptOf(info, inputs));
}

function storedGames(records: Records): (Kept & { head: Head })[] {
  const logs = new Map<string, string>();
  for (const key of [...records.keys()].sort()) {
    const [kind, id = ''] = key.split('/');
    if (kind === 'log')
      logs.set(id, (logs.get(id) ?? '') + (records.get(key) as { inputs: string }).inputs);
  }
  return [...records]
    .filter(([key]) => key.startsWith('run/'))
    .map(([, record]) => record as Head)
    .map((head) => ({ ...keptOf(head.info, logs.get(head.info.id) ?? ''), head }));
}

export function gamesIn(records: Records): Kept[] {
  return storedGames(records).filter(({ before, log }) => before + log);
}

function bestIn(records: Records, key: string): number {
  return (records.get(key) as { best: number } | undefined)?.best ?? 0;
}

export class Model {
  readonly breaches: Breach[] = [];
  private readonly moves = new Map<string, Move>();
  /** The moves that storage must end up with. */
  private readonly owed = new Set<string>();
  /** Those that the player took back for good, by making another move in their place. */
  private readonly replaced = new Set<string>();
  /** Those that have at some time not been owed. */
  private readonly released = new Set<string>();
  private readonly everStored = new Set<string>();
  private readonly deletions = new Map<string, string[]>();
  private readonly endings = new Map<object, string>();

  breach(kind: string, detail: string): void {
    this.breaches.push({ kind, detail });
  }

  /** `undone` are the moves that it replaces, if the tab knew them. */
  moved(move: Move, undone: string | undefined): void {
    const from = move.trail.slice(0, -1);
    for (const { letter, trail } of this.moves.values()) {
      const isReplaced = undone?.includes(letter) ?? (trail.startsWith(from) && trail !== from);
      if (isReplaced) this.replaced.add(this.release(letter));
    }
    this.moves.set(move.letter, move);
    this.owed.add(move.letter);
  }

  /** The moves that the game turns out to take with it, which `undeleted` makes owed again. */
  deleting(id: string): string[] {
    const taken: string[] = [];
    // If an earlier deletion may still go through, this one may have nothing to give back.
    this.deletions.set(id, this.deletions.has(id) ? [] : taken);
    return taken;
  }

  undeleted(taken: readonly string[]): void {
    for (const letter of taken) if (!this.replaced.has(letter)) this.owed.add(letter);
  }

  /**
   * A tab has stopped. Of its moves that storage never had, it may lose those of its last moment if
   * it had no warning, and those from before `journalLostAt`.
   */
  ended(tab: object, how: string, now: number, wasWarned: boolean, journalLostAt: number): void {
    this.endings.set(tab, how);
    for (const move of this.moves.values()) {
      const isExcused = (!wasWarned && now - move.at < JOURNAL_MS) || move.at <= journalLostAt;
      if (move.tab === tab && isExcused && !this.everStored.has(move.letter))
        this.release(move.letter);
    }
  }

  /** A killed browser forgets the journal too. */
  forgetUnstored(): void {
    for (const letter of this.owed) if (!this.everStored.has(letter)) this.release(letter);
  }

  committed(before: Records, after: Records): void {
    for (const key of before.keys())
      if (key.startsWith('records/') && bestIn(after, key) < bestIn(before, key))
        this.breach('a record fell', key);
    for (const { id, before: lost, log, head } of storedGames(after)) {
      if (log.length !== head.length || lost + log.slice(0, head.cursor) !== head.state.trail)
        this.breach('a game was half-written', id);
      for (const letter of log) this.everStored.add(letter);
    }
    for (const [id, taken] of this.deletions) {
      if (!before.has(`run/${id}`) || after.has(`run/${id}`)) continue;
      for (const letter of gamesIn(before).find((it) => it.id === id)?.log ?? '') {
        if (this.owed.has(letter)) taken.push(letter);
        this.release(letter);
      }
      this.deletions.delete(id);
    }
  }

  /** What a whole backup that this tab begins now must hold, as a check to make of it. */
  exporting(tab: object): (games: readonly Kept[]) => void {
    const due = [...this.owed].filter(
      (letter) => this.everStored.has(letter) || this.moves.get(letter)?.tab === tab,
    );
    return (games) => {
      const stillDue = due.filter((letter) => !this.released.has(letter));
      for (const letter of this.missing(stillDue, games))
        this.breach('a backup lacks a move', letter);
    };
  }

  /** Once every fault is over and storage has caught up. */
  judge(records: Records): void {
    const games = gamesIn(records);
    for (const letter of this.missing([...this.owed], games)) {
      const ending = this.endings.get(this.moves.get(letter)?.tab ?? {});
      const cause = this.everStored.has(letter) ? 'once stored' : `at a ${ending}`;
      this.breach(`a move was lost ${cause}`, letter);
    }
    for (const game of games) {
      const { id, lineage, before, log } = game;
      if (before && !Array.from(before).some((letter) => this.released.has(letter)))
        this.breach('a game lost its history', id);
      const holds = (it: Kept): boolean =>
        it !== game && it.lineage === lineage && (it.before + it.log).startsWith(before + log);
      if (games.some(holds)) this.breach('a game was stored twice', id);
    }
    for (const letter of this.owed) {
      const { ranksIn, trail = '' } = this.moves.get(letter) ?? {};
      if (ranksIn && bestIn(records, `records/trail/${ranksIn}`) < trail.length)
        this.breach('a record was lost', letter);
    }
  }

  private missing(letters: readonly string[], games: readonly Kept[]): string[] {
    return letters.filter((letter) => !games.some(({ log }) => log.includes(letter)));
  }

  private release(letter: string): string {
    this.owed.delete(letter);
    this.released.add(letter);
    return letter;
  }
}
