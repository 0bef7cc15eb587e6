// What the app does besides the game. It is loaded once the first screen can be played.
import { requestPersistence } from '../platform/persistence';
import { nextBreak } from './breaks';
import { followErasure } from './erase';
import { saves } from './saves';
import { watchForUpdates } from './updates';

/** By then the player has a game worth keeping. */
const TURNS_BEFORE_PERSISTING = 30;

if (import.meta.env.PROD) void watchForUpdates();
followErasure();

const stopCounting = saves.autosave.subscribe(({ run }) => {
  if (run.turn < TURNS_BEFORE_PERSISTING) return;
  stopCounting();
  void nextBreak().then(requestPersistence);
});
