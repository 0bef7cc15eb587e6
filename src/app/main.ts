// The build sends these in this order, so the game is opened while its elements are still arriving.
import { started } from './start';
import '../ui/2048/screen-2048';

/** Leaves the processor to the first screen before the rest of the app is loaded. */
const BACKGROUND_DELAY_MS = 300;

/** In two steps, since a move has to wait for whichever is running. */
async function loadTheRest(): Promise<void> {
  await import('./coaching/coach-2048');
  await import('./background');
}

void started.finally(() => {
  // The game needs none of this, so a connection that drops now is not worth a message.
  setTimeout(() => void loadTheRest().catch(() => {}), BACKGROUND_DELAY_MS);
});
