import * as v from 'valibot';
import { LONGEST_RUN } from '../../engine/rebuild';
import { mergeRecords, NO_RECORDS, recordsSchema } from '../../engine/records';
import type { Autosave } from '../autosave';
import { BULK_TIMEOUT_MS, type Database } from '../database';
import {
  chunkSchema,
  FORMAT,
  type Head,
  headSchema,
  isPlayed,
  pointerSchema,
  settingSchema,
  type StoredSetting,
} from '../format';
import { pinSchema } from '../pins';
import { probe } from '../probe';
import { stampedSchema } from '../transaction';
import { type Backup, type BackupGame, emptyBackup } from './backup';
import { makeRunLengths } from './run-length';

export interface Export {
  readonly backup: Backup;
  /** False if storage could not be read, so that the backup holds only what this page has. */
  readonly complete: boolean;
}

/** Where the log is broken, or too long to import, the game is kept from its present position. */
function gameOf(
  { info, state, cursor, length }: Omit<Head, 'stamp' | 'summary'>,
  inputs: string,
): BackupGame {
  return inputs.length === length && length <= LONGEST_RUN
    ? { info, cursor, inputs: makeRunLengths(inputs) }
    : { info: { ...info, origin: state }, cursor: 0, inputs: '' };
}

/** IndexedDB can hold what JSON cannot, and one such record must not cost the whole backup. */
function asJson(record: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(record));
  } catch {
    return String(record);
  }
}

async function readEverything(database: Database): Promise<[string, unknown][] | undefined> {
  try {
    await probe(database);
    return await database.transact('readonly', (it) => it.entries(''), BULK_TIMEOUT_MS);
  } catch {
    return undefined;
  }
}

/** Everything stored, and over it whatever this page has not yet managed to save. */
export async function exportBackup(
  database: Database,
  autosave: Autosave,
  settings: ReadonlyMap<string, StoredSetting>,
  pause: () => Promise<void>,
): Promise<Export> {
  const entries = await readEverything(database);
  const backup = emptyBackup();
  const logs = new Map<string, string>();
  const games = new Map<string, BackupGame>();

  // Keys arrive sorted: a log's chunks in order, and all of them before any head.
  for (const [key, record] of entries ?? []) {
    const [kind = '', id = ''] = key.split('/');
    const name = key.slice(kind.length + 1);
    const isCurrent = v.is(stampedSchema, record) && record.format === FORMAT;
    const take = <Value>(schema: v.GenericSchema<Value>, keep: (value: Value) => unknown): void => {
      const parsed = v.safeParse(schema, record);
      if (isCurrent && parsed.success) keep(parsed.output);
      else backup.unreadable[key] = asJson(record);
    };
    if (kind === 'log')
      take(chunkSchema, ({ inputs }) => logs.set(id, (logs.get(id) ?? '') + inputs));
    else if (kind === 'run')
      take(headSchema, (head) => isPlayed(head) && games.set(id, gameOf(head, logs.get(id) ?? '')));
    else if (kind === 'slot') take(pointerSchema, (pointer) => (backup.slots[name] = pointer.id));
    else if (kind === 'seed') take(pointerSchema, (pointer) => (backup.seeds[name] = pointer.id));
    else if (kind === 'records') take(recordsSchema, (records) => (backup.records[name] = records));
    else if (kind === 'pin') take(pinSchema, (pin) => (backup.pins[name] = pin));
    else if (kind === 'setting')
      take(settingSchema, (setting) => (backup.settings[name] = setting));
    else backup.unreadable[key] = asJson(record);
    await pause();
  }

  for (const { run, slot } of autosave.unsaved.reverse()) {
    await run.loading;
    if (!isPlayed(run)) continue;
    games.set(run.info.id, gameOf(run, run.inputs));
    backup.slots[slot] = run.info.id;
  }
  for (const [key, records] of autosave.records) {
    const name = key.slice(key.indexOf('/') + 1);
    if (records.best > 0)
      backup.records[name] = mergeRecords(backup.records[name] ?? NO_RECORDS, records);
  }
  Object.assign(backup.settings, Object.fromEntries(settings));
  return { backup: { ...backup, games: [...games.values()] }, complete: entries !== undefined };
}
