import { createHash } from 'node:crypto';
import type { Plugin, Rolldown } from 'vite';

/** The page that the service worker serves. */
export const CACHED_PAGE = 'cached.html';

const SHELL = 'globalThis.pocketTilesShell';
/** What Vite passes to its import helper, and slim-down.ts's does not use. */
const PRELOAD_ARGUMENTS = /,\s*\[\],\s*import\.meta\.url\)/g;
const EXPORT_LIST = /export\s*\{([^}]*)\};?\s*$/;

/** Allows the page's own inline scripts, by their hashes, and no others. */
function withSecurityPolicy(page: string): string {
  const hashes = [...page.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(
    ([, script = '']) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  const policy = [
    "default-src 'self'",
    `script-src 'self' ${hashes.join(' ')}`,
    // Elements pass sizes to their styles through style attributes.
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  return page.replace(
    '<title>',
    `<meta http-equiv="Content-Security-Policy" content="${policy}">$&`,
  );
}

/**
 * Lazy chunks import from the entry, and an inline script cannot be imported. So the script leaves
 * its exports in a global, and the entry's file becomes a stub that exports them from there. They
 * are copied once: the first load must not export a `let` that it reassigns.
 */
function detachExports(entry: Rolldown.OutputChunk): string {
  const list = EXPORT_LIST.exec(entry.code)?.[1];
  if (list === undefined) throw new Error('The entry does not end with a list of exports');
  const pairs = list.split(',').map((item) => item.trim().split(' as '));
  const locals = pairs.map(([local]) => local).join();
  const script = entry.code.replace(EXPORT_LIST, () => `;${SHELL}=[${locals}];`);
  const copies = pairs.map((_, index) => `_${index}`);
  const exported = pairs.map((pair, index) => `_${index} as ${pair.at(-1)}`);
  entry.code = `const [${copies.join()}]=${SHELL};export{${exported.join()}};\n`;
  return script;
}

/** Only a classic script is compiled ahead in a service worker's cache. */
function asClassicScript(module: string): string {
  if (module.includes('import.meta')) throw new Error('The first load uses import.meta');
  return `(()=>{'use strict';${module}})()`;
}

/**
 * Makes two pages. index.html has the script inside it, which saves a first visit a round trip. The
 * cached page links to it, which saves each launch from compiling it.
 */
export function inlineShell(): Plugin {
  return {
    name: 'inline-shell',
    apply: 'build',
    enforce: 'post',
    transform(code, id) {
      // The one `let` that is reassigned: a copy of it would stay in English.
      if (!id.endsWith('@lit/localize/init/install.js')) return undefined;
      return code
        .replace(
          'export let msg =',
          'export const msg = (...args) => current(...args); let current =',
        )
        .replace('msg = impl', 'current = impl');
    },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const files = Object.values(bundle);
        const page = bundle['index.html'];
        const entry = files.find((file) => file.type === 'chunk' && file.isEntry);
        const sheet = files.find((file) => file.fileName.endsWith('.css'));
        if (page?.type !== 'asset' || entry?.type !== 'chunk' || sheet?.type !== 'asset') {
          throw new Error('Expected a page, an entry and a style sheet');
        }
        if (entry.imports.length > 0)
          throw new Error(`The first load is split: ${entry.imports.join()}`);

        const module = detachExports(entry).replace(PRELOAD_ARGUMENTS, ')');
        const script = asClassicScript(module);
        const fileName = `shell-${createHash('sha256').update(script).digest('hex').slice(0, 8)}.js`;
        const text = String(page.source)
          .replace(/\n\s*/g, ' ')
          .replace(/\/\*.*?\*\/ /g, '')
          .replace(/<script type="module".*?<\/script>/, '')
          .replace(/<link rel="stylesheet".*?>/, () => `<style>${String(sheet.source)}</style>`);
        const inlined = text.replace(
          '</body>',
          () =>
            `<script type="module">${module.replaceAll('</script', '<\\/script')}</script></body>`,
        );
        const linked = text.replace('</title>', `$&<script defer src="${fileName}"></script>`);
        page.source = withSecurityPolicy(inlined);
        this.emitFile({ type: 'asset', fileName: CACHED_PAGE, source: withSecurityPolicy(linked) });
        this.emitFile({ type: 'asset', fileName, source: script });
        delete bundle[sheet.fileName];
      },
    },
  };
}
