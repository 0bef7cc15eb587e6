import { type DrillRecord, mergeDrillRecords } from '../../engine/drill-record';
import type { Database } from '../../storage/database';
import { addDrillRecord, readDrillRecords } from '../../storage/drill-records';

/** The player's results in drills, by ids such as "2048/lesson/corner/1". It works while storage does not. */
export class DrillProgress {
  /** What this page has read or added. */
  readonly known = new Map<string, DrillRecord>();

  constructor(private readonly database: Database) {}

  /** Reads storage afresh. It gives the records whose ids start with `prefix`, each under the rest of its id. */
  async read(prefix: string): Promise<Map<string, DrillRecord>> {
    const { database } = this;
    const stored = await database.ask(() =>
      database.transact('readonly', (it) => readDrillRecords(it, prefix)),
    ).soon;
    for (const [rest, record] of stored ?? []) this.adopt(prefix + rest, record);
    const found = [...this.known].filter(([id]) => id.startsWith(prefix));
    return new Map(found.map(([id, record]) => [id.slice(prefix.length), record]));
  }

  /** It is known at once. Resolves when it is stored. */
  async add(id: string, record: DrillRecord): Promise<void> {
    const { database } = this;
    this.adopt(id, record);
    await database.keepTrying(() =>
      database.transact('readwrite', (it) => addDrillRecord(it, id, record)),
    );
  }

  private adopt(id: string, record: DrillRecord): void {
    this.known.set(id, mergeDrillRecords(record, this.known.get(id)));
  }
}
