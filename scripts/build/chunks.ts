import type { Rolldown } from 'vite';

type Graph = Rolldown.ChunkingContext;

/** Whether static imports alone lead from the module whose path ends in `entry` to this one. */
function isLoadedWith(entry: string, id: string, graph: Graph): boolean {
  const reached = new Set([id]);
  for (const module of reached) {
    if (module.endsWith(entry)) return true;
    for (const importer of graph.getModuleInfo(module)?.importers ?? []) reached.add(importer);
  }
  return false;
}

/** The first part of the first load: what opens the game. The entry's chunk has the elements. */
export const START_CHUNK = 'start';

/** Chromium compiles a script with this hint whole, off the main thread, not bit by bit in play. */
export function compileHintFor({ name }: { name: string }): string {
  return name === 'common' || name === 'background' ? '//# allFunctionsCalledOnLoad' : '';
}

/**
 * Gathers the modules that lazy chunks share. Left alone they make dozens of tiny files, which the
 * service worker fetches one at a time, and whose loading holds up the first moves' saves.
 */
export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: START_CHUNK, test: /\/src\/app\/start\.ts$/ },
  { name: 'shell', tags: ['$initial'] },
  {
    debugName: 'shared',
    minShareCount: 2,
    includeDependenciesRecursively: false,
    name: (id, graph) => (isLoadedWith('/src/app/background.ts', id, graph) ? 'common' : 'screens'),
  },
];
