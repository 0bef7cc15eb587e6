import * as v from 'valibot';
import { startAudioAtTaps } from '../platform/audio-device';
import { watchInstallPrompt } from '../platform/install';
import { sleep } from '../storage/database';
import { readLocal } from '../storage/local';
import { installOffer } from '../ui/install-offer';
import { soundOn, wantedLocale } from '../ui/preferences';
import { watchForFailures } from './failure';
import { startRouter } from './navigation/router';
import { savedSettings, saves, startSaving } from './saves';

const MENDED = 'mended-pointers';
/** A history too long to look through in this time is mended behind the game. */
const MENDING_PATIENCE_MS = 1500;

async function start(): Promise<void> {
  watchForFailures();
  watchInstallPrompt((prompt) => installOffer.set(prompt));
  saves.database.subscribe(
    (news) => void import('./storage-notices').then((it) => it.report(news)),
  );

  await startSaving();
  startAudioAtTaps(soundOn, () => saves.autosave.settled());
  const isReturning = savedSettings.known.size > 0 && !saves.database.isFailing;
  if (isReturning && !readLocal(MENDED, v.boolean())) {
    const mended = import('./mend').then((it) => it.mend(MENDED)).catch(() => {});
    await Promise.race([mended, sleep(MENDING_PATIENCE_MS)]);
  }
  if (wantedLocale() !== 'en') {
    const translated = import('../i18n/locale').then((it) => it.useLocale(wantedLocale()));
    // From the cache the words come at once. On a first visit, the game does not wait for them.
    if (navigator.serviceWorker?.controller) await translated.catch(() => {});
  }
  await startRouter(document.querySelector('main') ?? document.body);
}

/** Settles once the first screen is on the page. */
export const started = start();
