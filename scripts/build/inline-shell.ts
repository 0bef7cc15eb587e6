import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { START_CHUNK } from './chunks.ts';
import { detach } from './detach.ts';
import { modulePath } from './module-path.ts';

/** The page that the service worker serves. */
export const CACHED_PAGE = 'cached.html';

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

/** Unlike a module, it runs before the page has all arrived, and is compiled ahead in a cache. */
function asClassicScript(module: string): string {
  if (module.includes('import.meta')) throw new Error('The first load uses import.meta');
  return `(()=>{'use strict';${module}})();`;
}

function inlineScript(code: string, attributes = ''): string {
  return `<script${attributes}>${code.replaceAll('</script', '<\\/script')}</script>`;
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
      if (!modulePath(id).endsWith('@lit/localize/init/install.js')) return undefined;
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
        const chunks = files.filter((file) => file.type === 'chunk');
        const entry = chunks.find((chunk) => chunk.isEntry);
        const start = chunks.find((chunk) => chunk.name === START_CHUNK);
        const sheet = files.find((file) => file.fileName.endsWith('.css'));
        if (page?.type !== 'asset' || !entry || !start || sheet?.type !== 'asset') {
          throw new Error('Expected a page, two chunks and a style sheet');
        }

        const [first, second] = detach(start, entry);
        const script = asClassicScript(first) + asClassicScript(second);
        const fileName = `shell-${createHash('sha256').update(script).digest('hex').slice(0, 8)}.js`;
        const text = String(page.source)
          // A browser reads a carriage return as a line feed, so one left in would spoil a hash.
          .replace(/[\r\n]\s*/g, ' ')
          .replace(/\/\*.*?\*\/ /g, '')
          .replace(/<script type="module".*?<\/script>/, '')
          .replace(/<link rel="stylesheet".*?>/, () => `<style>${String(sheet.source)}</style>`);
        const inlined = text.replace(
          '</body>',
          (end) =>
            inlineScript(asClassicScript(first)) + inlineScript(second, ' type="module"') + end,
        );
        const linked = text
          .replace('</title>', `$&<script defer blocking="render" src="${fileName}"></script>`)
          // From the cache the icon comes in the midst of the launch, and an SVG is slow to draw.
          .replace('icon.svg" type="image/svg+xml"', 'pwa-48x48.png"');
        page.source = withSecurityPolicy(inlined);
        this.emitFile({ type: 'asset', fileName: CACHED_PAGE, source: withSecurityPolicy(linked) });
        this.emitFile({ type: 'asset', fileName, source: script });
        delete bundle[sheet.fileName];
      },
    },
  };
}
