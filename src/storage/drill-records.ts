import { type DrillRecord, drillRecordSchema, mergeDrillRecords } from '../engine/drill-record';
import { isSameData } from './line';
import type { Transaction } from './transaction';

function drillKey(id: string): string {
  return `drill/${id}`;
}

/** Those whose ids start with `prefix`, each under the rest of its id. */
export function readDrillRecords(
  transaction: Transaction,
  prefix: string,
): Promise<Map<string, DrillRecord>> {
  return transaction.readAll(drillKey(prefix), drillRecordSchema);
}

/** Merges a record into the stored one, and says whether that added anything. */
export async function addDrillRecord(
  transaction: Transaction,
  id: string,
  record: DrillRecord,
): Promise<boolean> {
  const stored = await transaction.read(drillKey(id), drillRecordSchema);
  const merged = mergeDrillRecords(record, stored);
  if (isSameData(merged, stored)) return false;
  transaction.write(drillKey(id), merged);
  return true;
}
