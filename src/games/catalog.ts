import type { Game, Rules } from '../engine/rules';

const LOADERS = new Map<string, () => Promise<Rules<Game>>>([
  ['2048', async () => (await import('./2048/rules')).rules2048],
  ['blocks', async () => (await import('./blocks/rules')).rulesBlocks],
]);

/** The rules of the game that a file or a link names, if this version has that game. */
export async function loadRules(game: string): Promise<Rules<Game> | undefined> {
  return LOADERS.get(game)?.();
}
