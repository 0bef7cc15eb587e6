import * as v from 'valibot';
import { type DrillRecord, drillRecordSchema, mergeDrillRecords } from '../../engine/drill-record';
import { mergeRecords, NO_RECORDS, type Records, recordsSchema } from '../../engine/records';
import type { Autosave } from '../autosave';
import { inputsOf, isSameGame } from '../compare-lines';
import { BULK_TIMEOUT_MS, type Database } from '../database';
import {
  chunkSchema,
  FORMAT,
  type Head,
  headSchema,
  isPlayed,
  isSameStamp,
  keys,
  pointerSchema,
  type StoredSetting,
} from '../format';
import { journalWriters } from '../journal';
import { lengthOf, type Line, partOf } from '../line';
import { placeLine, rootOf } from '../place-line';
import { probe } from '../probe';
import { type JournalEntry, readJournal } from '../recover-journal';
import type { SavedRun } from '../saved-run';
import { stampedSchema, type Transaction } from '../transaction';
import {
  type Backup,
  type BackupGame,
  backupGameSchema,
  backupPinSchema,
  backupSettingSchema,
  emptyBackup,
  LONGEST_GAME,
} from './backup';
import { makeRunLengths } from './run-length';

/** Logs are read a few games at a time: with their checkpoints, all would not fit in memory. */
const BATCH = 25;
/** Storage that is known to be failing gets this long before the backup is made without it. */
const FAILING_TIMEOUT_MS = 1500;

export interface Export {
  /** All of it, which may be too much for one file: see `splitBackup`. */
  readonly backup: Backup;
  /** False if storage could not all be read, so that the backup may hold only what this page has. */
  readonly complete: boolean;
  /** How many games lack moves, because their log is damaged, unread or past the limit. */
  readonly shortened: number;
}

type Entries = [key: string, record: unknown][];

/** IndexedDB can hold what JSON cannot, and one such record must not cost the whole backup. */
function asJson(record: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(record));
  } catch {
    return String(record);
  }
}

/** As much of a line as a file can hold: where it stands, and what led there. */
function withinLimit(line: Line): Line {
  const { head, chunks } = line;
  if (head.length <= LONGEST_GAME) return line;
  const size = chunks[0]?.inputs.length ?? 1;
  const count = Math.floor(LONGEST_GAME / size);
  const first = Math.max(0, Math.ceil(head.cursor / size) - count);
  return { ...partOf(head, chunks.slice(first, first + count), first * size), isPartial: true };
}

/** Gathers a backup. Whatever an import would refuse goes under `unreadable`. */
class Gatherer {
  readonly backup = emptyBackup();
  shortened = 0;

  take<Value>(key: string, record: unknown, schema: v.GenericSchema<Value>): Value | undefined {
    const isCurrent = v.is(stampedSchema, record) && record.format === FORMAT;
    const parsed = v.safeParse(schema, record);
    if (isCurrent && parsed.success) return parsed.output;
    this.backup.unreadable[key] = asJson(record);
    return undefined;
  }

  /** Any record but a run's. */
  addRecord(key: string, record: unknown): void {
    const [kind = ''] = key.split('/');
    const name = key.slice(kind.length + 1);
    const keep = <Value>(section: Record<string, Value>, schema: v.GenericSchema<Value>): void => {
      const value = this.take(key, record, schema);
      if (value !== undefined) section[name] = value;
    };
    const { backup } = this;
    if (kind === 'slot' || kind === 'seed') {
      const pointer = this.take(key, record, pointerSchema);
      if (pointer) backup[`${kind}s`][name] = pointer.id;
    } else if (kind === 'records') keep(backup.records, recordsSchema);
    else if (kind === 'pin') keep(backup.pins, backupPinSchema);
    else if (kind === 'setting') keep(backup.settings, backupSettingSchema);
    else if (kind === 'drill') keep(backup.drills, drillRecordSchema);
    else backup.unreadable[key] = asJson(record);
  }

  /** Where the log is broken, the game is kept from its present position. */
  lineFrom(key: string, record: unknown, log: Entries): Line | undefined {
    const head = this.take(key, record, headSchema);
    if (!head) for (const [name, chunk] of log) this.backup.unreadable[name] = asJson(chunk);
    const chunks = head ? log.flatMap((entry) => this.take(...entry, chunkSchema) ?? []) : [];
    if (!head || lengthOf(chunks) === head.length) return head && { head, chunks };
    return { ...partOf(head, [], head.cursor), isPartial: true };
  }

  addGame(whole: Line): void {
    const line = withinLimit(whole);
    const { info, cursor } = line.head;
    if (!isPlayed(line.head)) return;
    const game: BackupGame = { info, cursor, inputs: makeRunLengths(inputsOf(line)) };
    if (v.is(backupGameSchema, game)) this.backup.games.push(game);
    else this.backup.unreadable[keys.head(info.id)] = game;
    if (line.isPartial) this.shortened++;
  }

  addRecords(key: string, records: Records): void {
    const name = key.slice(key.indexOf('/') + 1);
    if (records.best > 0)
      this.backup.records[name] = mergeRecords(this.backup.records[name] ?? NO_RECORDS, records);
  }
}

/** Hands over everything stored, with each run as a line. Rejects if any of it cannot be read. */
async function readStored(
  database: Database,
  gatherer: Gatherer,
  onLine: (line: Line) => void,
  pause: () => Promise<void>,
): Promise<void> {
  const readOnce = <Value>(work: (transaction: Transaction) => Promise<Value>): Promise<Value> =>
    database.transact('readonly', work, BULK_TIMEOUT_MS);
  const read: typeof readOnce = (work) => readOnce(work).catch(() => readOnce(work));
  const readRun = async (it: Transaction, key: string): Promise<[string, unknown, Entries]> => [
    key,
    ...(await Promise.all([it.raw(key), it.entries(keys.log(key.slice(keys.head('').length)))])),
  ];

  await probe(database, database.isFailing ? FAILING_TIMEOUT_MS : undefined);
  const [runKeys, others] = await read(async (transaction) => {
    const all = await transaction.keys('');
    const rest = all.filter((key) => !/^(run|log)\//.test(key));
    return [
      all.filter((key) => key.startsWith(keys.head(''))),
      await Promise.all(rest.map(async (key) => [key, await transaction.raw(key)] as const)),
    ];
  });
  for (const entry of others) gatherer.addRecord(...entry);
  for (let first = 0; first < runKeys.length; first += BATCH) {
    const batch = runKeys.slice(first, first + BATCH);
    for (const run of await read((it) => Promise.all(batch.map((key) => readRun(it, key))))) {
      const line = run[1] === undefined ? undefined : gatherer.lineFrom(...run);
      if (line) onLine(line);
      await pause();
    }
  }
}

/** Lays a save over the stored lines of its game, as storage will, and gives its head there. */
function overlay(lines: Map<string, Line>, { save, line }: Omit<JournalEntry, 'at'>): Head {
  const stored = lines.get(line.head.info.id);
  const followsOn = stored && !line.isPartial && isSameStamp(stored.head.stamp, save.base);
  const family = [...lines.values()].filter(({ head }) => isSameGame(head, line.head));
  const placed = followsOn
    ? line
    : placeLine(line, { lines: family, ids: new Set(lines.keys()) }).line;
  lines.set(placed.head.info.id, placed);
  return placed.head;
}

function entryOf(saved: SavedRun): Omit<JournalEntry, 'at'> {
  return { save: saved.makeSave(NO_RECORDS), line: saved.makeLine() };
}

/** Everything stored, and over it whatever this page or the journal has that is not yet saved. */
export async function exportBackup(
  database: Database,
  autosave: Autosave,
  settings: ReadonlyMap<string, StoredSetting>,
  pause: () => Promise<void>,
  drills: ReadonlyMap<string, DrillRecord> = new Map(),
): Promise<Export> {
  const gatherer = new Gatherer();
  const { backup } = gatherer;
  // Taken first, since a run that is saved meanwhile may be behind the reading.
  const own = autosave.unsaved.reverse();
  const unsaved = [...readJournal(journalWriters(own)), ...own.map(entryOf)];
  const roots = new Set(unsaved.map(({ line }) => rootOf(line.head.info.id)));
  const affected = new Map<string, Line>();
  const seen = new Set<string>();
  const onLine = (line: Line): void => {
    const { id } = line.head.info;
    seen.add(id);
    if (roots.has(rootOf(id))) affected.set(id, line);
    else gatherer.addGame(line);
  };
  const complete = await readStored(database, gatherer, onLine, pause).then(
    () => true,
    () => false,
  );

  const unread = complete
    ? []
    : autosave.inHand.filter((it) => it.base && !own.includes(it) && !seen.has(it.run.info.id));
  for (const entry of [...unread.reverse().map(entryOf), ...unsaved]) {
    const head = overlay(affected, entry);
    const { slot, linked, recordsKey, records } = entry.save;
    if (isPlayed(head)) backup.slots[slot] = head.info.id;
    if (isPlayed(head) && linked) backup.seeds[`${slot}/${head.info.seed}`] = head.info.id;
    gatherer.addRecords(recordsKey, records);
  }
  for (const line of affected.values()) gatherer.addGame(line);
  for (const entry of autosave.records) gatherer.addRecords(...entry);
  for (const [name, setting] of settings)
    gatherer.addRecord(keys.setting(name), { ...setting, format: FORMAT });
  for (const [id, record] of drills)
    backup.drills[id] = mergeDrillRecords(record, backup.drills[id]);
  return { backup, complete, shortened: gatherer.shortened };
}
