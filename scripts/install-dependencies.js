// Runs before anything is installed, so it is plain JavaScript with no imports but Node's.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { dependencies, devDependencies } = readJson('package.json');

function isInstalled([name, version]) {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === version;
}

if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.error('Installing dependencies…');
  const flags = [
    // No dependency needs its install script, and our own `prepare` would come back here.
    '--ignore-scripts',
    // Under `prepare`, the settings of an outer `npm install --global` or `npm pack` are inherited.
    '--include=dev --global=false --dry-run=false',
    '--no-audit --no-fund --loglevel=error',
  ];
  execSync(`npm ci ${flags.join(' ')}`, { stdio: 'inherit' });
}
