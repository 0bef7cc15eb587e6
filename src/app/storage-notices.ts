import { msg } from '@lit/localize';
import type { StorageNews } from '../storage/database';
import { notices } from '../ui/notice-bar';
import type { Offer } from '../ui/settings/data-actions';
import { reloadOnceSaved } from './reload';

const TEXTS: Record<Exclude<StorageNews, 'saving'>, () => string> = {
  'not-saving': () => msg('Not saving: this browser’s storage is unavailable or full.'),
  damaged: () => msg('Some saved data was damaged and has been set aside. The rest is loaded.'),
  newer: () => msg('Some saved data is from a newer version. It is untouched: update to open it.'),
  diverged: () => msg('This game also went on in another tab. Both versions are kept.'),
  shortened: () => msg('This game is kept where it stands, but its earliest moves are lost.'),
};

/** The report stays until it is dismissed, since it may say that the backup went nowhere. */
async function backUp(work: Offer['run']): Promise<void> {
  const { text, offers = [] } = await work({
    signal: new AbortController().signal,
    progress: () => {},
  });
  const actions = offers.map(({ label, run }) => ({ label, run: () => backUp(run) }));
  notices.show({ id: 'backup', text, actions });
}

const REMEDIES = [
  {
    label: () => msg('Back up'),
    run: () => backUp(async (job) => (await import('./backup/send')).sendBackup('download', job)),
  },
  { label: () => msg('Reload'), run: reloadOnceSaved },
];

export function report(news: StorageNews): void {
  if (news === 'saving') notices.dismiss('not-saving');
  else
    notices.show({ id: news, text: TEXTS[news], actions: news === 'not-saving' ? REMEDIES : [] });
}
