import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findChromium } from '../scripts/browser.js';
import { CHUNK_GROUPS, START_CHUNK } from '../scripts/build/chunks.ts';
import { inlineShell } from '../scripts/build/inline-shell.ts';
import { slimDown } from '../scripts/build/slim-down.ts';

vi.mock('playwright', () => ({ chromium: { executablePath: () => 'not downloaded' } }));

const onWindows = (path: string) => `C:/pocket-tiles/${path}`.replaceAll('/', '\\');

test('the build knows its modules by paths with backslashes', () => {
  const firstLoad: any = CHUNK_GROUPS[0];
  const graph = { getModuleInfo: () => ({ importers: [onWindows('src/app/start.ts')] }) };
  expect(firstLoad.name(onWindows('src/app/saves.ts'), graph)).toBe(START_CHUNK);
  expect(firstLoad.test(onWindows('node_modules/@lit/localize/init/runtime.js'))).toBe(false);

  const transform = (plugin: any, code: string, path: string) =>
    plugin.transform(code, onWindows(path));
  expect(transform(slimDown(), 'a\n  b', 'src/ui/menu.ts')).toBe('a\nb');
  expect(
    transform(inlineShell(), 'export let msg = a', 'node_modules/@lit/localize/init/install.js'),
  ).toContain('export const msg');
});

test('the tests find Edge where Windows keeps it, and prefer Chrome', () => {
  const root = mkdtempSync(join(tmpdir(), 'pocket-tiles-'));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(root, { recursive: true });
  });
  for (const name of ['CHROMIUM_PATH', 'PATH', 'PROGRAMFILES']) vi.stubEnv(name, '');
  vi.stubEnv('LOCALAPPDATA', join(root, 'Local'));
  vi.stubEnv('PROGRAMFILES(X86)', join(root, 'Programs'));

  for (const program of [
    join(root, 'Programs/Microsoft/Edge/Application/msedge.exe'),
    join(root, 'Local/Google/Chrome/Application/chrome.exe'),
  ]) {
    mkdirSync(dirname(program), { recursive: true });
    writeFileSync(program, '');
    expect(findChromium()).toBe(program);
  }
});
