// What runs in each simulated tab: the app's own saving, with no screen.
import { Library } from '../../src/app/library/library';
import { Session } from '../../src/app/play/session';
import * as saving from '../../src/app/saves';
import { exportBackup } from '../../src/storage/backup/export';
import { mergeBackup } from '../../src/storage/backup/merge';
import { checkBackup } from '../../src/storage/backup/parse';
import { trailRules } from './trail-game';

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 1));

/** Release b91d765, which `--source` can name, has one `saves` for the page instead of a class. */
interface ReleasedSaving {
  readonly saves: saving.PageSaves;
  readonly savedSettings: saving.PageSaves['settings'];
  readonly startSaving: () => Promise<void>;
}

const exported: typeof saving & Partial<ReleasedSaving> = { ...saving };
const saves = exported.saves ?? new exported.PageSaves();
const savedSettings = exported.savedSettings ?? saves.settings;

export const start = exported.startSaving ?? ((): Promise<void> => saves.start());
export const session = new Session(trailRules, saves);

export function openLibrary(): Library {
  return new Library(saves, [trailRules]);
}

export async function exportFile(): Promise<{ text: string; complete: boolean }> {
  saves.leaving.publish();
  const made = await exportBackup(saves.database, saves.autosave, savedSettings.known, pause);
  return { text: JSON.stringify(made.backup), complete: made.complete };
}

export async function importFile(text: string): Promise<'imported' | 'stopped' | 'refused'> {
  const backup = await checkBackup(JSON.parse(text), {
    loadRules: async () => trailRules,
    pause: () => {},
  });
  if (!backup.ok || backup.value.rejected.length > 0) return 'refused';
  return mergeBackup(saves.database, backup.value, pause).then(
    () => 'imported',
    () => 'stopped',
  );
}
