import { asTextFile, canShare } from '../../platform/share';
import { canDownload } from '../../platform/ios';
import { emptyBackup } from '../../storage/backup/backup';
import type { DataActions } from '../../ui/settings/data-actions';
import { eraseEverywhere } from '../erase';
import { reloadOnceSaved } from '../reload';
import { importBackup } from './import';
import { backupFile, sendBackup } from './send';

export const dataActions: DataActions = {
  // Where nothing can be downloaded, exporting is sharing, and one button is enough.
  canShare: canDownload() && canShare({ files: [asTextFile(backupFile(emptyBackup()))] }),
  sendBackup,
  importBackup,
  erase: eraseEverywhere,
  reload: reloadOnceSaved,
};
