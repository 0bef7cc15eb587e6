import { promisifyRequest } from 'idb-keyval';
import * as v from 'valibot';
import { FORMAT, keys } from './format';

export type Flaw = 'damaged' | 'newer';

export const stampedSchema = v.object({ format: v.number() });

export function startingWith(prefix: string, from = prefix): IDBKeyRange {
  return IDBKeyRange.bound(from, `${prefix}\uffff`);
}

/** Checked reads and stamped writes, which take effect together or not at all. */
export class Transaction {
  /** Keys that hold a newer version's data. Read a key before writing it, and it is safe. */
  private readonly untouchable = new Set<string>();

  constructor(
    readonly store: IDBObjectStore,
    private readonly report: (
      flaw: Flaw,
      repair?: (writable: Transaction) => Promise<unknown>,
    ) => void,
  ) {}

  /** Undefined if the record is absent, newer or damaged. A damaged one is set aside. */
  async read<Value>(key: string, schema: v.GenericSchema<Value>): Promise<Value | undefined> {
    return this.check(key, await promisifyRequest<unknown>(this.store.get(key)), schema);
  }

  /** The readable records whose keys start with `prefix`, each under the rest of its key. */
  async readAll<Value>(
    prefix: string,
    schema: v.GenericSchema<Value>,
  ): Promise<Map<string, Value>> {
    const values = new Map<string, Value>();
    for (const [key, record] of await this.entries(prefix)) {
      const value = this.check(key, record, schema);
      if (value !== undefined) values.set(key.slice(prefix.length), value);
    }
    return values;
  }

  write(key: string, value: object): void {
    if (this.isWritable(key)) this.store.put({ ...value, format: FORMAT }, key);
  }

  isWritable(key: string): boolean {
    return !this.untouchable.has(key);
  }

  /** Leaves a record alone for the rest of this transaction, and says so. */
  respectAsNewer(key: string): void {
    this.untouchable.add(key);
    this.report('newer');
  }

  delete(key: string): void {
    if (this.isWritable(key)) this.store.delete(key);
  }

  deleteAll(prefix: string, from = prefix): void {
    this.store.delete(startingWith(prefix, from));
  }

  /** Moves records out of the way, unchanged, where a backup still finds them. */
  setAside(...prefixes: string[]): void {
    this.report('damaged', async (writable) => {
      const found = await Promise.all(prefixes.map((prefix) => writable.entries(prefix)));
      for (const [key, record] of found.flat()) writable.moveAside(key, record);
    });
  }

  /** Records as they are, unchecked. */
  async entries(prefix: string): Promise<[string, unknown][]> {
    const range = startingWith(prefix);
    const [found, records] = await Promise.all([
      promisifyRequest(this.store.getAllKeys(range)),
      promisifyRequest<unknown[]>(this.store.getAll(range)),
    ]);
    return found.map((key, index) => [key as string, records[index]]);
  }

  private check<Value>(
    key: string,
    record: unknown,
    schema: v.GenericSchema<Value>,
  ): Value | undefined {
    if (record === undefined) return undefined;
    const format = v.is(stampedSchema, record) ? record.format : 0;
    if (format > FORMAT) {
      this.respectAsNewer(key);
      return undefined;
    }
    const parsed = v.safeParse(schema, record);
    if (format === FORMAT && parsed.success) return parsed.output;
    if (this.store.transaction.mode === 'readonly') {
      this.report('damaged', (writable) => writable.read(key, schema));
    } else {
      this.moveAside(key, record);
      this.report('damaged');
    }
    return undefined;
  }

  private moveAside(key: string, record: unknown): void {
    this.store.put(record, keys.aside(key));
    this.store.delete(key);
  }
}
