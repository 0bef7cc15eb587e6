import { eraseAll } from '../storage/erase';
import { saves } from './saves';

const tabs = new BroadcastChannel('pocket-tiles/erase');

function startAfresh(): void {
  saves.database.retired = true;
  history.replaceState(null, '', './');
  location.reload();
}

/** Other tabs start afresh too, or their next move would write the erased game back. */
export async function eraseEverywhere(): Promise<void> {
  await eraseAll(saves.database);
  tabs.postMessage('erased');
  startAfresh();
}

export function followErasure(): void {
  tabs.addEventListener('message', startAfresh);
}
