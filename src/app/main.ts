import { watchInstallPrompt } from '../platform/install';
import { installOffer } from '../ui/install-offer';
import { wantedLocale } from '../ui/preferences';
import { watchForFailures } from './failure';
import { startRouter } from './navigation/router';
import { saves, startSaving } from './saves';

/** Leaves a slow connection to the first screen before the rest of the app is fetched. */
const BACKGROUND_DELAY_MS = 300;

async function start(): Promise<void> {
  watchForFailures();
  watchInstallPrompt((prompt) => installOffer.set(prompt));
  saves.database.subscribe(
    (news) => void import('./storage-notices').then((it) => it.report(news)),
  );

  await startSaving();
  if (wantedLocale() !== 'en') {
    const translated = import('../i18n/locale').then((it) => it.useLocale(wantedLocale()));
    // From the cache the words come at once. On a first visit, the game does not wait for them.
    if (navigator.serviceWorker?.controller) await translated.catch(() => {});
  }
  await startRouter(document.body.appendChild(document.createElement('main'))).finally(() => {
    // The game needs none of this, so a connection that drops now is not worth a message.
    setTimeout(() => void import('./background').catch(() => {}), BACKGROUND_DELAY_MS);
  });
}

void start();
