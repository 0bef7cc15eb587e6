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
 * copied once: the first load must not export a `let` that it reassigns.
 */
function detachExports(chunk: Chunk, global: string, exports: [string, string][]): string {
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
  const imports = renamings(IMPORT_LIST, entry);
  const places = new Map(imports.map(([name], index) => [name, index]));
  const place = (name: string): number => places.get(name) ?? places.size;
  // What the entry imports goes first, so that it can take them without naming the rest.
  const exports = renamings(EXPORT_LIST, start).sort(([, a], [, b]) => place(a) - place(b));
  const locals = imports.map(([, local]) => local).join();
  entry.code = entry.code.replace(IMPORT_LIST, () => `const[${locals}]=self.pocketTilesStart;`);
  return [
    detachExports(start, 'pocketTilesStart', exports),
    detachExports(entry, 'pocketTilesShell', renamings(EXPORT_LIST, entry)),
  ];
}
