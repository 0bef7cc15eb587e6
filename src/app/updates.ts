import { msg } from '@lit/localize';
import { registerServiceWorker } from '../platform/service-worker';
import { notices } from '../ui/notice-bar';
import { nextBreak } from './breaks';
import { reloadOnceSaved } from './reload';

async function offer(text: () => string, run: () => unknown): Promise<void> {
  await nextBreak();
  notices.show({ id: 'update', text, actions: [{ label: () => msg('Update'), run }] });
}

/**
 * A tab reloads only when its own player acts: by accepting the update or, once another tab has, by
 * going to a screen whose old files are gone.
 */
export function watchForUpdates(): Promise<void> {
  let accepted = false;
  return registerServiceWorker({
    readyOffline: () => notices.toast(() => msg('Ready to play offline')),
    updateWaiting: (activate) =>
      void offer(
        () => msg('A new version is ready.'),
        () => {
          accepted = true;
          activate();
        },
      ),
    updateActive: () => {
      if (accepted) return void reloadOnceSaved();
      // In the router's place.
      window.onhashchange = reloadOnceSaved;
      addEventListener('vite:preloadError', () => void reloadOnceSaved());
      void offer(() => msg('A new version is in use in another tab.'), reloadOnceSaved);
    },
  });
}
