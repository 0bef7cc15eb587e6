import type { Game } from '../../engine/rules';
import { Library } from '../library/library';
import type { Saves } from '../saves';
import type { Session } from './session';

/** Reads the game that the session's challenge is played against. Play does not wait for it. */
export async function loadRival(saves: Saves, session: Session<Game>, id: string): Promise<void> {
  const { store, rules } = session;
  const rival = await new Library(saves, [rules]).run(id);
  const known = store.run.info.rival;
  if (rival?.rules !== store.run.rules || known?.id !== id) return;
  if (!known.summary) store.annotate({ rival: { ...known, summary: rival.summary } });
  store.setRival(rival);
}
