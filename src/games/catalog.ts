import type { Game, Rules } from '../engine/rules';
import { rules2048 } from './2048/rules';

const LOADERS = new Map<string, () => Promise<Rules<Game>>>([
  ['2048', async () => rules2048],
  ['blocks', async () => (await import('./blocks/rules')).rulesBlocks],
]);

export function loadAllRules(): Promise<Rules<Game>[]> {
  return Promise.all(Array.from(LOADERS.values(), (load) => load()));
}

/** The rules of the game that a file or a link names, if this version has that game. */
export async function loadRules(game: string): Promise<Rules<Game> | undefined> {
  return LOADERS.get(game)?.();
}
