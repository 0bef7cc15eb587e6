import * as v from 'valibot';
import { fail, ok, type Result } from '../../engine/result';
import { originalSaveSchema } from '../../games/2048/original-save';
import { rules2048 } from '../../games/2048/rules';
import type { State } from '../../games/2048/state';
import { loadRules as loadCatalogued } from '../../games/catalog';
import type { FileProblem } from '../../i18n/file-problems';
import { type Backup, emptyBackup } from '../../storage/backup/backup';
import {
  type BackupProblem,
  badField,
  checkBackup,
  type CheckedBackup,
  parseJson,
} from '../../storage/backup/parse';
import { slotOf } from '../../storage/format';
import { readText } from '../read-text';

/** A copy of the original's localStorage has the game under `gameState`, as JSON inside JSON. */
function unwrap(json: unknown): unknown {
  const inner = v.is(v.object({ gameState: v.unknown() }), json) ? json.gameState : json;
  const parsed = typeof inner === 'string' ? parseJson(inner) : undefined;
  return parsed?.ok ? parsed.value : inner;
}

/** The id comes from the position, so that importing it again finds it. */
function backupOfOriginal(origin: State): Backup {
  const id = `000000000${origin.random.toString(36)}`;
  const now = Date.now();
  const info = {
    id,
    lineage: id,
    game: rules2048.game,
    rulesVersion: rules2048.version,
    options: { rows: origin.rows, columns: origin.columns },
    seed: id,
    origin,
    kind: 'regular',
    unranked: true,
    assisted: false,
    celebrated: origin.won,
    startedAt: now,
    updatedAt: now,
    playedMs: 0,
  } as const;
  return {
    ...emptyBackup(),
    games: [{ info, cursor: 0, inputs: '' }],
    slots: { [slotOf(rules2048, info)]: id },
  };
}

function asBackup(json: unknown): Result<unknown, BackupProblem> {
  const inner = unwrap(json);
  if (!v.is(v.object({ grid: v.unknown() }), inner)) return ok(json);
  const original = v.safeParse(originalSaveSchema, inner, { abortEarly: true });
  return original.success ? ok(backupOfOriginal(original.output)) : fail(badField(original.issues));
}

/** Reads one of our backups, or the original 2048's saved game. It stores nothing. */
export async function readBackup(
  file: Blob,
  pause: (done: number) => unknown,
  loadRules = loadCatalogued,
): Promise<Result<CheckedBackup, FileProblem | BackupProblem>> {
  const text = await readText(file);
  const json = text.ok ? parseJson(text.value) : text;
  const backup = json.ok ? asBackup(json.value) : json;
  return backup.ok ? checkBackup(backup.value, { loadRules, pause }) : backup;
}
