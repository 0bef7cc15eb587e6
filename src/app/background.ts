// What the app does besides the game. It is loaded once the first screen can be played.
import { installsByHand } from '../platform/ios';
import { requestPersistence } from '../platform/persistence';
// Here before they are needed, since by then this version's files may be out of reach.
import '../storage/recover-journal';
import '../ui/2048/board-feel';
import '../ui/2048/board-speech';
import '../ui/2048/direction-pad';
import '../ui/2048/game-ending';
import '../ui/2048/gamepad-port';
import '../ui/2048/key-legend';
import { installOffer } from '../ui/install-offer';
import '../ui/score-pop';
import { followAppearance } from './appearance';
import { giveFeedback } from './feedback';
import { nextBreak } from './breaks';
import './coaching/coach-2048';
import { prefetchOnceOffline } from './coaching/prefetch';
import { followErasure } from './erase';
import { saves } from './saves';
import './storage-notices';
import { watchForUpdates } from './updates';

/** By then the player has a game worth keeping. */
const TURNS_BEFORE_PERSISTING = 30;

if (import.meta.env.PROD) void watchForUpdates();
if (installsByHand())
  installOffer.set(() => void import('../ui/install-help').then((it) => it.openInstallHelp()));
followErasure();
followAppearance();
giveFeedback();
void prefetchOnceOffline();

const stopCounting = saves.autosave.subscribe(({ run }) => {
  if (run.turn < TURNS_BEFORE_PERSISTING) return;
  stopCounting();
  void nextBreak().then(requestPersistence);
});
