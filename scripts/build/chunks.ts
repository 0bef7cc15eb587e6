import type { Rolldown } from 'vite';
import { modulePath } from './module-path.ts';

type Graph = Rolldown.ChunkingContext;

/** Whether static imports alone lead from the module whose path ends in `entry` to this one. */
function isLoadedWith(entry: string, id: string, graph: Graph): boolean {
  const reached = new Set([id]);
  for (const module of reached) {
    if (modulePath(module).endsWith(entry)) return true;
    for (const importer of graph.getModuleInfo(module)?.importers ?? []) reached.add(importer);
  }
  return false;
}

/** The first part of the first load: what opens the game. The entry's chunk has the elements. */
export const START_CHUNK = 'start';

/** What @lit/localize exports beside `msg`, and only a translated page uses. */
const TRANSLATOR = /@lit\/localize\/.*(runtime|runtime-msg|deferred|fnv1a64|id-generation)\.js$/;

/** Chromium compiles a script with this hint whole, off the main thread, not bit by bit in play. */
export function compileHintFor({ name }: { name: string }): string {
  return name === 'common' || name === 'background' ? '//# allFunctionsCalledOnLoad' : '';
}

export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  {
    debugName: 'first load',
    tags: ['$initial'],
    test: (id) => !TRANSLATOR.test(modulePath(id)),
    includeDependenciesRecursively: false,
    name: (id, graph) => (isLoadedWith('/src/app/start.ts', id, graph) ? START_CHUNK : 'shell'),
  },
  // Left alone, the modules that lazy chunks share make dozens of tiny files, which the service
  // worker fetches one at a time, and whose loading holds up the first moves' saves.
  {
    debugName: 'shared',
    minShareCount: 2,
    includeDependenciesRecursively: false,
    name: (id, graph) => (isLoadedWith('/src/app/background.ts', id, graph) ? 'common' : 'screens'),
  },
];
