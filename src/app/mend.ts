import { loadAllRules } from '../games/catalog';
import { writeLocal } from '../storage/local';
import { mendPointers } from '../storage/mend-pointers';
import { announceSaved, saves } from './saves';

/** Sets the flag `done` once there is nothing left to mend. Until then, each launch tries again. */
export async function mend(done: string): Promise<void> {
  if (await mendPointers(saves.database, await loadAllRules())) writeLocal(done, true);
  announceSaved();
  saves.elsewhere.publish();
}
