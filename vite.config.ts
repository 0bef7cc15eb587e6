import { readFileSync } from 'node:fs';
import { type ManifestOptions, VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { CHUNK_GROUPS, compileHintFor, START_CHUNK } from './scripts/build/chunks.ts';
import { CACHED_PAGE, inlineShell } from './scripts/build/inline-shell.ts';
import { slimDown } from './scripts/build/slim-down.ts';
import { precompress } from './scripts/build/precompress.ts';

const manifest = JSON.parse(readFileSync('manifest.webmanifest', 'utf8')) as ManifestOptions;

const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };

/** Beside index.html, so that their relative imports hold when they are inlined there. */
const FIRST_LOAD_FILES = 'shell-[hash].js';

export default defineConfig({
  base: './',
  define: { 'import.meta.env.APP_VERSION': JSON.stringify(process.env['APP_VERSION'] ?? version) },
  build: {
    modulePreload: false,
    // Or lazy chunks would ask for the style sheet that has been inlined.
    cssCodeSplit: false,
    rolldownOptions: {
      // A game's code is imported lazily where it is shared, and may land in a shared chunk.
      checks: { ineffectiveDynamicImport: false },
      output: {
        entryFileNames: FIRST_LOAD_FILES,
        chunkFileNames: ({ name }) =>
          name === START_CHUNK ? FIRST_LOAD_FILES : 'assets/[name]-[hash:7].js',
        postBanner: compileHintFor,
        codeSplitting: { groups: CHUNK_GROUPS },
      },
    },
  },
  plugins: [
    slimDown(),
    inlineShell(),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      manifest,
      workbox: {
        // Without this, a first visit that goes offline cannot load its lazy chunks.
        clientsClaim: true,
        // Left on, these two answer for every site below the app's path, and delete the caches of
        // those that use Workbox. An update still clears the old files out of the app's own cache.
        navigateFallback: null,
        cleanupOutdatedCaches: false,
        directoryIndex: CACHED_PAGE,
        // Links are in the fragment, so a query never changes what is served.
        ignoreURLParametersMatching: [/^/],
        // A script that is cached under a revision, not its own address, loses its compiled code.
        dontCacheBustURLsMatching: /^(assets\/|shell-)/,
        inlineWorkboxRuntime: true,
        // The browser fetches these itself, when it offers to install.
        globIgnores: ['screenshots/*'],
        globPatterns: ['**/*.{js,html,png,svg}'],
      },
    }),
    precompress(),
  ],
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: 'tests/support/setup.ts',
    testTimeout: 60_000,
  },
});
