import { msg, str } from '@lit/localize';
import { breather } from '../../platform/breathe';
import { canShare, download, share } from '../../platform/share';
import { exportBackup } from '../../storage/backup/export';
import { mergeBackup } from '../../storage/backup/merge';
import type { CheckedBackup } from '../../storage/backup/parse';
import type { DataActions, Job, Report } from '../../ui/settings/data-actions';
import { explainBackupProblem, explainGameFault } from './problems';
import { eraseEverywhere } from '../erase';
import { readBackup } from './read-backup';
import { announceSaved, savedSettings, saves } from '../saves';

/** Playing the games through takes about this share of an import; storing them takes the rest. */
const CHECKING_SHARE = 0.7;

function backupFile(text: string): File {
  const now = new Date();
  const date = new Date(now.getTime() - now.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 10);
  return new File([text], `pocket-tiles-${date}.json`, { type: 'application/json' });
}

export async function sendBackup(way: 'download' | 'share'): Promise<Report> {
  saves.leaving.publish();
  const { backup, complete } = await exportBackup(
    saves.database,
    saves.autosave,
    savedSettings.known,
    breather(),
  );
  const file = backupFile(JSON.stringify(backup));
  if (way === 'download' || !(await share({ files: [file] }))) download(file);
  const games = backup.games.length;
  return complete
    ? { text: () => msg(str`The backup is ready. Games in it: ${games}.`) }
    : {
        text: () =>
          msg(
            str`Storage could not be read, so the backup holds only this visit. Games in it: ${games}.`,
          ),
      };
}

async function store(backup: CheckedBackup, { progress, signal }: Job): Promise<Report> {
  const breathe = breather(signal);
  const merged = await mergeBackup(saves.database, backup, (done) => {
    progress(CHECKING_SHARE + (1 - CHECKING_SHARE) * done);
    return breathe();
  }).catch(() => undefined);
  announceSaved();
  if (!merged && signal.aborted) {
    return { text: () => msg('Cancelled part of the way. Import the file again for the rest.') };
  }
  if (!merged) {
    return {
      failed: true,
      text: () =>
        msg(
          'The import stopped because storage is unavailable or full. Nothing is lost: try it again later.',
        ),
    };
  }
  const { games, records, ids } = merged;
  // Where the player last was is stored as a setting, but is not one that they would count.
  const settings = Object.entries(backup.settings).filter(
    ([name, setting]) => savedSettings.keep(name, setting) && !name.startsWith('last-link'),
  ).length;
  const [only] = backup.runs.length === 1 && ids.size === 1 ? backup.runs : [];
  const link = only && `#/${only.info.game}?game=${only.info.id}`;
  return games + records + settings === 0
    ? { link, text: () => msg('Nothing new: everything in this file is already here.') }
    : {
        link,
        text: () =>
          msg(str`Imported. Games: ${games}. Records: ${records}. Settings: ${settings}.`),
      };
}

async function importBackup(file: File, job: Job): Promise<Report> {
  const breathe = breather(job.signal);
  const read = await readBackup(file, (done) => {
    job.progress(CHECKING_SHARE * done);
    return breathe();
  });
  const unchanged = (cause: string): string => msg(str`${cause} Nothing was changed.`);
  if (!read.ok) return { failed: true, text: () => unchanged(explainBackupProblem(read.problem)) };
  const backup = read.value;
  const [first] = backup.rejected;
  if (!first) return store(backup, job);
  return {
    failed: true,
    text: () => unchanged(explainGameFault(first.game, first.fault)),
    offer: {
      label: () => msg(str`Import the rest (games left out: ${backup.rejected.length})`),
      run: (next) => store(backup, next),
    },
  };
}

export const dataActions: DataActions = {
  canShare: canShare({ files: [backupFile('{}')] }),
  sendBackup,
  importBackup,
  erase: eraseEverywhere,
};
