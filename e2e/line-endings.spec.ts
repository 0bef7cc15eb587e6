import { execFile } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { test } from './support/fixtures';

const SOURCES = [
  'manifest.webmanifest',
  'package.json',
  'public',
  'scripts',
  'src',
  'tsconfig.json',
  'vite.config.ts',
];

// A script that its policy blocks is a fault, which fails any test.
test('a page saved with CRLF builds into one whose scripts all run', async ({ site, game }) => {
  test.slow();
  const copy = test.info().outputPath();
  for (const name of SOURCES) cpSync(name, join(copy, name), { recursive: true });
  const page = readFileSync('index.html', 'utf8').replace(/\r?\n/g, '\r\n');
  writeFileSync(join(copy, 'index.html'), page);
  const vite = resolve('node_modules/vite/bin/vite.js');
  await promisify(execFile)(process.execPath, [vite, 'build'], { cwd: copy });

  site.deploy(join(copy, 'dist'));
  for (const address of ['./', 'cached.html']) {
    await game.open({ seed: address }, address);
    await game.play(2);
  }
});
