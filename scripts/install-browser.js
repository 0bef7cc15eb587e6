import { spawnSync } from 'node:child_process';
import { findChromium, findOnPath } from './browser.js';

function attempt(command) {
  console.log(`No browser yet. Trying: ${command}`);
  spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

if (!findChromium()) attempt('npx playwright install --no-shell chromium');
if (!findChromium() && process.getuid?.() === 0 && findOnPath(['apt-get'])) {
  attempt('apt-get update -qq && apt-get install -y -qq chromium');
}
if (!findChromium()) {
  console.error(
    'The browser tests need Chromium or Chrome. Install one (on Debian: sudo apt-get install chromium), or set CHROMIUM_PATH to its executable.',
  );
  process.exit(1);
}
