import type { Plugin } from 'vite';
import { modulePath } from './module-path.ts';

/**
 * Vite's own helper can also preload, which this build never asks of it. This one waits for the end
 * of the page instead, since a lazy chunk may need either part of the first load.
 */
const IMPORT_HELPER = `const parsed = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
export const __vitePreload = (load) => parsed.then(load).catch((error) => {
  dispatchEvent(new Event('vite:preloadError'));
  throw error;
});`;

/** What Vite passes to the helper besides. */
const PRELOAD_ARGUMENTS = /,\s*\[\],\s*import\.meta\.url\)/g;

/** Whole lines of Valibot that serve only its English messages. The app words problems itself. */
const VALIBOT_WORDING = /^\t\t((expects|reference|message|lang): .*|expected|received),$/gm;

/** Takes out what the minifier must leave in, for the sake of the first load. */
export function slimDown(): Plugin {
  return {
    name: 'slim-down',
    apply: 'build',
    transform(code, rawId) {
      const id = modulePath(rawId);
      if (id.endsWith('vite/preload-helper.js')) return IMPORT_HELPER;
      // Or its one entry would bring the whole translator into the first load.
      if (id.includes('/node_modules/@lit/localize/')) return { moduleSideEffects: false };
      if (id.includes('/node_modules/valibot/')) return code.replace(VALIBOT_WORDING, '');
      // Indentation means nothing in code, nor in templates, none of which has preformatted text.
      return /\/src\/(ui|app)\/.*\.ts$/.test(id)
        ? code.replace(/\n\s+/g, '\n').replaceAll('html`\n<', 'html`<')
        : undefined;
    },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk') file.code = file.code.replace(PRELOAD_ARGUMENTS, ')');
        }
      },
    },
  };
}
