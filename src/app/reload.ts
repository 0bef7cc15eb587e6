import { msg } from '@lit/localize';
import { notices } from '../ui/notice-bar';
import { saveEverything } from './saves';

/** An installed app has no reload button, and on iOS only a reload brings lost storage back. */
export async function reloadOnceSaved(): Promise<void> {
  if (await saveEverything()) return location.reload();
  notices.show({
    id: 'update',
    text: () => msg('Your game could not be saved. Export a backup before you reload.'),
    actions: [{ label: () => msg('Reload anyway'), run: () => location.reload() }],
  });
}
