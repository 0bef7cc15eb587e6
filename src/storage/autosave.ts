import { Observable } from '../engine/observable';
import { mergeRecords, NO_RECORDS, type Records } from '../engine/records';
import type { Database } from './database';
import { localNames, readLocal, writeLocal } from './local';
import type { SavedRun } from './saved-run';
import { type Save, saveSchema, writeRun } from './write-run';

const JOURNAL = 'unsaved/';

/**
 * Writes runs in the order they changed, one transaction at a time, and holds on to each until
 * storage has confirmed it. Publishes each run that it has written.
 */
export class Autosave extends Observable<SavedRun> {
  /** The records that this page has read or raised, by key. */
  readonly records = new Map<string, Records>();
  /** Each run with the revision that it must be saved up to. */
  private readonly queue = new Map<SavedRun, number>();
  private writing: Promise<void> | undefined;

  constructor(private readonly database: Database) {
    super();
  }

  /** The runs that storage does not have yet, latest first. They outrank their stored copies. */
  get unsaved(): SavedRun[] {
    return [...this.queue.keys()].reverse();
  }

  /** Resolves when nothing is left to write. While storage is failing, that may be never. */
  async settled(): Promise<void> {
    await this.writing;
  }

  /** Merges in what is known of some records, and returns all that is. */
  learnRecords(key: string, records = NO_RECORDS): Records {
    const merged = mergeRecords(this.records.get(key) ?? NO_RECORDS, records);
    this.records.set(key, merged);
    return merged;
  }

  save(saved: SavedRun, records?: Records): void {
    this.learnRecords(saved.recordsKey, records);
    if (saved.isSaved) return;
    this.queue.delete(saved);
    this.queue.set(saved, saved.run.revision);
    this.writing ??= this.drain();
  }

  /** A closing page cannot wait for a transaction, so it leaves its last changes for `recover`. */
  writeJournal(): void {
    if (this.database.retired) return;
    for (const saved of this.queue.keys()) writeLocal(JOURNAL + saved.writer, this.makeSave(saved));
  }

  /** Writes what closed pages left behind. A save that has been written already changes nothing. */
  async recover(): Promise<void> {
    const journal = localNames(JOURNAL).flatMap((name) => {
      const save = readLocal(name, saveSchema);
      return save ? [{ name, save }] : [];
    });
    journal.sort((a, b) => a.save.head.info.updatedAt - b.save.head.info.updatedAt);
    for (const { name, save } of journal) {
      await this.database.transact('readwrite', (transaction) => writeRun(transaction, save));
      writeLocal(name, undefined);
    }
  }

  private makeSave(saved: SavedRun): Save {
    return saved.makeSave(this.learnRecords(saved.recordsKey));
  }

  private async drain(): Promise<void> {
    // Where the browser can, the step is drawn before its save is begun.
    await globalThis.scheduler?.postTask(() => {});
    while (this.queue.size > 0) await this.database.keepTrying(() => this.writeFirst());
    this.writing = undefined;
  }

  private async writeFirst(): Promise<void> {
    const [saved] = this.queue.keys();
    if (!saved) return;
    const save = this.makeSave(saved);
    const outcome = await this.database.transact('readwrite', (it) => writeRun(it, save));
    if (outcome.type !== 'saved') {
      // The branch is written whole, so it needs its whole log.
      await saved.run.loading;
      saved.branch();
      if (outcome.type === 'overtaken') this.database.publish('diverged');
      return;
    }
    saved.confirm(save);
    const { displaced } = outcome;
    if (displaced && displaced.id !== saved.run.info.displaced?.id)
      saved.run.annotate({ displaced });
    if (save.head.stamp.revision >= (this.queue.get(saved) ?? 0)) this.queue.delete(saved);
    this.publish(saved);
  }
}
