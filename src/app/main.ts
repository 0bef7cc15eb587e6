import { isInstalled, isIos, watchInstallPrompt } from '../platform/install';
import { installOffer } from '../ui/install-offer';
import { startRouter } from './router';
import { saves, startSaving } from './saves';

/** Leaves a slow connection to the first screen before the rest of the app is fetched. */
const BACKGROUND_DELAY_MS = 300;

async function start(): Promise<void> {
  watchInstallPrompt((prompt) => installOffer.set(prompt));
  if (isIos() && !isInstalled()) {
    installOffer.set(() => void import('../ui/install-help').then((it) => it.openInstallHelp()));
  }
  saves.database.subscribe(
    (news) => void import('./storage-notices').then((it) => it.report(news)),
  );

  await startSaving();
  await startRouter(document.body.appendChild(document.createElement('main')));
  setTimeout(() => void import('./background'), BACKGROUND_DELAY_MS);
}

void start();
