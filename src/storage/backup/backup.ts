import * as v from 'valibot';
import { recordsSchema } from '../../engine/records';
import { countSchema } from '../../engine/rules';
import { runIdSchema, runInfoSchema } from '../../engine/run-info';
import { settingSchema } from '../format';
import { pinSchema } from '../pins';

export const BACKUP_FORMAT = 1;

export const envelopeSchema = v.object({ app: v.literal('pocket-tiles'), format: countSchema });

/** Only a game's inputs are kept: its state and score are recomputed from them. */
export const backupGameSchema = v.object({
  info: runInfoSchema,
  cursor: countSchema,
  inputs: v.string(),
});

/** Games are checked one by one, so that one bad game can be named and need not cost the rest. */
export const backupSchema = v.object({
  ...envelopeSchema.entries,
  games: v.array(v.unknown()),
  /** The game in progress of each size or mode, and the game of each seed that a link gave. */
  slots: v.record(v.string(), runIdSchema),
  seeds: v.record(v.string(), runIdSchema),
  records: v.record(v.string(), recordsSchema),
  pins: v.record(v.string(), pinSchema),
  settings: v.record(v.string(), settingSchema),
  /** Stored records that this version could not read, as they were. Import leaves them in the file. */
  unreadable: v.record(v.string(), v.unknown()),
});

export type BackupGame = v.InferOutput<typeof backupGameSchema>;
export type Backup = v.InferOutput<typeof backupSchema>;

export function emptyBackup(): Backup {
  const parts = { slots: {}, seeds: {}, records: {}, pins: {}, settings: {}, unreadable: {} };
  return { app: 'pocket-tiles', format: BACKUP_FORMAT, games: [], ...parts };
}
