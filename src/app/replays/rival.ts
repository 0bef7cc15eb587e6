import type { Game } from '../../engine/rules';
import type { Run } from '../../engine/run';
import type { Table } from '../../engine/table';
import { Library } from '../library/library';
import { saves } from '../saves';

/** Reads the game that the table's challenge is played against. Play does not wait for it. */
export async function seatRival<G extends Game>(table: Table<G>, id: string): Promise<void> {
  const { store } = table;
  const rival = await new Library(saves, [store.run.rules]).run(id);
  if (rival?.rules !== store.run.rules || store.run.info.rival?.id !== id) return;
  table.rival = rival as Run<G>;
  store.publish({ cause: 'info' });
}
