import * as v from 'valibot';
import { drillRecordSchema } from '../../engine/drill-record';
import { recordsSchema } from '../../engine/records';
import { countSchema } from '../../engine/rules';
import { LONGEST_SEED, runIdSchema, runInfoSchema } from '../../engine/run-info';
import { settingSchema } from '../format';
import { pinSchema } from '../pins';

export const BACKUP_FORMAT = 1;

/** What one file may hold. A history that is larger is exported in parts. */
export const LARGEST_BACKUP_MB = 50;
/** In all its games: about 900 hours of Blocks. */
export const MOST_STEPS = 200_000_000;
/** In one game: as many moves of 2048 as leave room in a file. */
export const LONGEST_GAME = 40_000_000;

const DEEPEST_SETTING = 16;
const LONGEST_SETTING = 200_000;
/** The last moment that a `Date` can hold. */
const timeSchema = v.pipe(countSchema, v.maxValue(8.64e15));

function isShallow(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((it) => isShallow(it, levels - 1));
}

export const backupSettingSchema = v.object({
  value: v.pipe(
    v.unknown(),
    v.check(
      (value) =>
        isShallow(value, DEEPEST_SETTING) && JSON.stringify([value]).length <= LONGEST_SETTING,
    ),
  ),
  changedAt: timeSchema,
});

export const backupPinSchema = v.object({ ...pinSchema.entries, changedAt: timeSchema });

export const envelopeSchema = v.object({ app: v.literal('pocket-tiles'), format: countSchema });

/** Whether a text is meant as a backup, sound or not. */
export function isBackupText(text: string): boolean {
  return /"app"\s*:\s*"pocket-tiles"/.test(text);
}

/** Only a game's inputs are kept: its state and score are recomputed from them. */
export const backupGameSchema = v.object({
  info: v.object({
    ...runInfoSchema.entries,
    seed: v.pipe(
      v.string(),
      v.check((seed) => seed.length <= LONGEST_SEED),
    ),
    startedAt: timeSchema,
    updatedAt: timeSchema,
  }),
  cursor: countSchema,
  inputs: v.string(),
});

/** Games are checked one by one, so that one bad game can be named and need not cost the rest. */
export const backupSchema = v.object({
  ...envelopeSchema.entries,
  /** Which of a split backup's files this is, counting from 1. */
  part: v.optional(v.object({ number: countSchema, of: countSchema })),
  games: v.array(v.unknown()),
  /** The game in progress of each size or mode, and the game of each seed that a link gave. */
  slots: v.record(v.string(), runIdSchema),
  seeds: v.record(v.string(), runIdSchema),
  records: v.record(v.string(), recordsSchema),
  pins: v.record(v.string(), pinSchema),
  settings: v.record(v.string(), settingSchema),
  /** By the drill's id. Files from before there were drills have none. */
  drills: v.optional(v.record(v.string(), drillRecordSchema), {}),
  /** Stored records that this version could not read, as they were. Import leaves them in the file. */
  unreadable: v.record(v.string(), v.unknown()),
});

export type BackupGame = v.InferOutput<typeof backupGameSchema>;
export type Backup = v.InferOutput<typeof backupSchema>;

export function emptyBackup(): Backup {
  const parts = { slots: {}, seeds: {}, records: {}, pins: {}, settings: {}, drills: {} };
  return { app: 'pocket-tiles', format: BACKUP_FORMAT, games: [], ...parts, unreadable: {} };
}
