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
  console.log('Installing dependencies…');
  // No dependency needs its install script, and our own would build before its turn.
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', {
    stdio: 'inherit',
  });
}
