import type { Rolldown } from 'vite';

type Chunk = Rolldown.OutputChunk;

const IMPORT_LIST = /^import\s*\{([^}]*)\}\s*from\s*"[^"]*";/;
const EXPORT_LIST = /export\s*\{([^}]*)\};?\s*$/;

/** `a as b, c` gives the pairs a, b and c, c. */
function renamings(list: RegExp, { code, fileName }: Chunk): [from: string, to: string][] {
  const items = list.exec(code)?.[1];
  if (items === undefined) throw new Error(`${fileName} has no match for ${list}`);
  return items.split(',').map((item) => {
    const [from = '', to = from] = item.trim().split(' as ');
    return [from, to];
  });
}

/**
 * Lazy chunks import from the first load, and an inline script cannot be imported. So the script
 * leaves its exports in a global, and its file becomes a stub that exports them from there. They are
 * copied once: the first load must not export a `let` that it reassigns. The stub keeps the chunk's
 * hash, so nothing but the chunk may decide its content.
 */
function detachExports(chunk: Chunk, global: string): string {
  const exports = renamings(EXPORT_LIST, chunk);
  const locals = exports.map(([local]) => local).join();
  const script = chunk.code.replace(EXPORT_LIST, () => `;self.${global}=[${locals}];`);
  const copies = exports.map((_, index) => `_${index}`);
  const exported = exports.map(([, name], index) => `_${index} as ${name}`);
  chunk.code = `const [${copies.join()}]=self.${global};export{${exported.join()}};\n`;
  return script;
}

/** Turns the first load's two chunks into scripts that import nothing, to be run in this order. */
export function detach(start: Chunk, entry: Chunk): [start: string, entry: string] {
  if (start.imports.length > 0 || entry.imports.join() !== start.fileName) {
    throw new Error(`The first load is split: ${[...start.imports, ...entry.imports].join()}`);
  }
  const imports = new Map(renamings(IMPORT_LIST, entry));
  const locals = renamings(EXPORT_LIST, start)
    .map(([, name]) => imports.get(name))
    .join();
  entry.code = entry.code.replace(IMPORT_LIST, () => `const[${locals}]=self.pocketTilesStart;`);
  return [detachExports(start, 'pocketTilesStart'), detachExports(entry, 'pocketTilesShell')];
}
