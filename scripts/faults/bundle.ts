import { resolve } from 'node:path';
import { Script } from 'node:vm';
import { build, type Rolldown } from 'vite';

/** page.ts as one script that leaves its exports in `page`, with the app's code from `source`. */
export async function bundlePage(source = 'src'): Promise<Script> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    resolve: {
      alias: { '../../src': resolve(source) },
      dedupe: ['idb-keyval', 'valibot'],
    },
    build: {
      write: false,
      minify: false,
      lib: { entry: resolve(import.meta.dirname, 'page.ts'), formats: ['iife'], name: 'page' },
    },
  })) as [Rolldown.RolldownOutput];
  return new Script(output[0].code, { filename: 'page.js' });
}
