import { promisifyRequest } from 'idb-keyval';
import { keys } from './format';
import type { Transaction } from './transaction';

/** A deleted run's records, exactly as they were stored. */
export type Remains = readonly (readonly [key: string, record: unknown])[];

/** Records stay as they are. So do pointers to the run, which lead nowhere until it is put back. */
export async function deleteRun(transaction: Transaction, id: string): Promise<Remains> {
  const [head, log] = await Promise.all([
    promisifyRequest<unknown>(transaction.store.get(keys.head(id))),
    transaction.entries(keys.log(id)),
  ]);
  transaction.delete(keys.head(id));
  transaction.deleteAll(keys.log(id));
  return head === undefined ? [] : [[keys.head(id), head], ...log];
}

/** Undoes a deletion, unless a backup has brought the run back in the meantime. */
export async function putBack(transaction: Transaction, remains: Remains): Promise<void> {
  const [headKey] = remains[0] ?? [];
  if (!headKey || (await promisifyRequest(transaction.store.count(headKey))) > 0) return;
  for (const [key, record] of remains) transaction.store.put(record, key);
}
