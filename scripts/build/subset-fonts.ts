import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const CHARACTERS = `${ASCII}×·–−’“”…`;
const OPTIONS = {
  targetFormat: 'woff2' as const,
  keepFeatures: ['kern', 'tnum'],
  noHinting: true,
  // The licence and its address, which go with every copy.
  preserveNameIds: [13, 14],
};

/** Cuts a font that is imported by its address down to what English headings and numbers need. */
export function subsetFonts(): Plugin {
  return {
    name: 'subset-fonts',
    apply: 'build',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith('.woff2')) return undefined;
      const source = await subsetFont(readFileSync(id), CHARACTERS, OPTIONS);
      const file = this.emitFile({ type: 'asset', name: basename(id), source });
      return `export default import.meta.ROLLUP_FILE_URL_${file}`;
    },
  };
}
