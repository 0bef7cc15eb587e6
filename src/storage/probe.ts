import type { Database } from './database';
import { keys } from './format';

const PROBE_TIMEOUT_MS = 1500;

/** Rejects unless storage answers soon. It goes before long work, which would wait for minutes. */
export async function probe(database: Database): Promise<void> {
  await database.transact('readonly', (it) => it.entries(keys.slot('')), PROBE_TIMEOUT_MS);
}
