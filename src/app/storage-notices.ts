import { msg } from '@lit/localize';
import type { StorageNews } from '../storage/database';
import { notices } from '../ui/notice-bar';

const TEXTS: Record<Exclude<StorageNews, 'saving'>, () => string> = {
  'not-saving': () => msg('Not saving: this browser’s storage is unavailable or full.'),
  damaged: () => msg('Some saved data was damaged and has been set aside. The rest is loaded.'),
  newer: () => msg('Some saved data is from a newer version. It is untouched: update to open it.'),
  diverged: () => msg('This game also went on in another tab. Both versions are kept.'),
};

const BACK_UP = {
  label: () => msg('Back up'),
  run: async () =>
    notices.toast((await (await import('./backup/actions')).sendBackup('download')).text),
};

export function report(news: StorageNews): void {
  if (news === 'saving') notices.dismiss('not-saving');
  else
    notices.show({
      id: news,
      text: TEXTS[news],
      action: news === 'not-saving' ? BACK_UP : undefined,
    });
}
