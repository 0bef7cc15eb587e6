import { hashText } from '../../engine/random';
import { mergeRecords, NO_RECORDS, recordsSchema } from '../../engine/records';
import type { Game } from '../../engine/rules';
import type { Run } from '../../engine/run';
import type { RunInfo } from '../../engine/run-info';
import { BULK_TIMEOUT_MS, type Database } from '../database';
import { chunkSchema, type Head, headSchema, isPlayed, keys, pointerSchema } from '../format';
import { pinSchema } from '../pins';
import { probe } from '../probe';
import { SavedRun } from '../saved-run';
import type { Transaction } from '../transaction';
import type { CheckedBackup } from './parse';

/** Few enough that another tab's saves get their turn between transactions. */
const BATCH = 50;

export interface Merged {
  /** Games that were not here, or not as far on. */
  games: number;
  /** Sizes and modes whose records rose. */
  records: number;
  /** The id under which each of the backup's games is now stored. */
  readonly ids: Map<string, string>;
}

function beginningOf({ game, options, seed, origin }: RunInfo): string {
  return JSON.stringify([game, options, seed, origin]);
}

function writeWhole(transaction: Transaction, run: Run<Game>): void {
  const { head, chunks } = new SavedRun(run).makeSave(NO_RECORDS);
  transaction.write(keys.head(run.info.id), head);
  for (const [index, chunk] of chunks) transaction.write(keys.chunk(run.info.id, index), chunk);
}

/**
 * Stores a game unless it is here already. If the one here has gone another way, both are kept: the
 * backup's goes under an id made from its moves, where a second import will find it.
 */
async function mergeRun(transaction: Transaction, run: Run<Game>): Promise<boolean> {
  const { id, assisted } = run.info;
  const stored = await transaction.read(keys.head(id), headSchema);
  const { inputs } = run;
  if (stored && beginningOf(stored.info) === beginningOf(run.info)) {
    const log = await transaction.readAll(keys.log(id), chunkSchema);
    const storedInputs = [...log.values()].map((chunk) => chunk.inputs).join('');
    if (storedInputs.startsWith(inputs)) return false;
    if (inputs.startsWith(storedInputs)) {
      run.annotate({ assisted: assisted || stored.info.assisted });
      writeWhole(transaction, run);
      return true;
    }
  } else if (!stored && transaction.isWritable(keys.head(id))) {
    writeWhole(transaction, run);
    return true;
  }
  run.annotate({ id: `${id.slice(0, 24)}-${hashText(id + inputs).toString(36)}` });
  return mergeRun(transaction, run);
}

/** A game that is being played here keeps its place, and so does the first attempt at a daily. */
function keepsPlace(head: Head, rival: RunInfo): boolean {
  if (!isPlayed(head)) return false;
  return head.info.kind === 'daily' ? head.info.startedAt <= rival.startedAt : !head.summary.over;
}

async function offerPlace(transaction: Transaction, key: string, info: RunInfo): Promise<void> {
  const { id } = info;
  const holder = await transaction.read(key, pointerSchema);
  if (holder?.id === id) return;
  const head = holder && (await transaction.read(keys.head(holder.id), headSchema));
  if (head && keepsPlace(head, info)) return;
  transaction.write(key, { id });
  if (head && !isPlayed(head)) transaction.delete(keys.head(head.info.id));
}

async function mergeRest(
  transaction: Transaction,
  backup: CheckedBackup,
  merged: Merged,
  added: Map<string, RunInfo>,
): Promise<void> {
  for (const [name, records] of Object.entries(backup.records)) {
    const key = `records/${name}`;
    const stored = (await transaction.read(key, recordsSchema)) ?? NO_RECORDS;
    const raised = mergeRecords(stored, records);
    if (JSON.stringify(raised) === JSON.stringify(stored) || !transaction.isWritable(key)) continue;
    transaction.write(key, raised);
    merged.records++;
  }
  for (const [prefix, pointers] of [
    ['slot/', backup.slots],
    ['seed/', backup.seeds],
  ] as const) {
    for (const [name, id] of Object.entries(pointers)) {
      const info = added.get(id);
      if (info) await offerPlace(transaction, prefix + name, info);
    }
  }
  for (const [id, pin] of Object.entries(backup.pins)) {
    const key = keys.pin(merged.ids.get(id) ?? id);
    const stored = await transaction.read(key, pinSchema);
    if (pin.changedAt > (stored?.changedAt ?? -1)) transaction.write(key, pin);
  }
}

/** Adds a backup's games, records and pins to those stored. It only adds, so it can be repeated. */
export async function mergeBackup(
  database: Database,
  backup: CheckedBackup,
  pause: (done: number) => unknown,
): Promise<Merged> {
  const merged: Merged = { games: 0, records: 0, ids: new Map() };
  const added = new Map<string, RunInfo>();
  const write = (work: (transaction: Transaction) => Promise<void>): Promise<void> =>
    database.transact('readwrite', work, BULK_TIMEOUT_MS);

  await probe(database);
  for (let first = 0; first < backup.runs.length; first += BATCH) {
    await pause(first / backup.runs.length);
    await write(async (transaction) => {
      for (const run of backup.runs.slice(first, first + BATCH)) {
        const { id } = run.info;
        if (await mergeRun(transaction, run)) added.set(id, run.info);
        merged.ids.set(id, run.info.id);
      }
    });
  }
  merged.games = added.size;
  await write((transaction) => mergeRest(transaction, backup, merged, added));
  return merged;
}
