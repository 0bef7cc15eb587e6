import * as v from 'valibot';
import { countSchema } from '../engine/rules';
import { timeAfter } from './change-order';
import { keys } from './format';
import type { Transaction } from './transaction';

/** Kept apart from the run's head, which only the tab that plays the run may write. */
export const pinSchema = v.object({ pinned: v.boolean(), changedAt: countSchema });

export async function readPinned(transaction: Transaction): Promise<Set<string>> {
  const pins = await transaction.readAll(keys.pin(''), pinSchema);
  return new Set([...pins].filter(([, pin]) => pin.pinned).map(([id]) => id));
}

export async function writePin(
  transaction: Transaction,
  id: string,
  pinned: boolean,
): Promise<void> {
  const stored = await transaction.read(keys.pin(id), pinSchema);
  transaction.write(keys.pin(id), { pinned, changedAt: timeAfter(stored) });
}
