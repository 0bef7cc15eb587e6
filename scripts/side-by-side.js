// Runs the named npm scripts at once, which `&` cannot do in Windows' shell.
import { spawn } from 'node:child_process';

for (const name of process.argv.slice(2)) {
  const child = spawn(`npm run -s ${name}`, { shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
  // Held until the script ends, so that reports do not interleave.
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (it) => output.push(it));
  child.on('close', (code) => {
    process.stdout.write(Buffer.concat(output));
    console.log(`${name} ${code === 0 ? 'passed' : 'FAILED'}`);
    if (code !== 0) process.exitCode = 1;
  });
}
