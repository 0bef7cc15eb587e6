import { startAudioAtTaps } from '../platform/audio-device';
import { watchInstallPrompt } from '../platform/install';
import { installOffer } from '../ui/install-offer';
import { soundOn, wantedLocale } from '../ui/preferences';
import { watchForFailures } from './failure';
import { startRouter } from './navigation/router';
import { saves, startSaving } from './saves';

async function start(): Promise<void> {
  watchForFailures();
  watchInstallPrompt((prompt) => installOffer.set(prompt));
  saves.database.subscribe(
    (news) => void import('./storage-notices').then((it) => it.report(news)),
  );

  await startSaving();
  startAudioAtTaps(soundOn, () => saves.autosave.settled());
  if (wantedLocale() !== 'en') {
    const translated = import('../i18n/locale').then((it) => it.useLocale(wantedLocale()));
    // From the cache the words come at once. On a first visit, the game does not wait for them.
    if (navigator.serviceWorker?.controller) await translated.catch(() => {});
  }
  await startRouter(document.querySelector('main') ?? document.body);
}

/** Settles once the first screen is on the page. */
export const started = start();
