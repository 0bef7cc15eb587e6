// What the app does besides the game. It is loaded once the first screen can be played.
import { msg } from '@lit/localize';
import { registerServiceWorker } from '../platform/service-worker';
import { notices } from '../ui/notice-bar';

if (import.meta.env.PROD) {
  void registerServiceWorker({
    readyOffline: () => notices.toast(() => msg('Ready to play offline')),
  });
}
