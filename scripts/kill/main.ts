// `npm run kill -- [rounds]` kills the browser in mid-play, and reports what was lost.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveLocally } from '../local-site.ts';
import { killRounds, type Round } from './rounds.ts';

const PROMISED_MS = 100;

const [count = '100', ...rest] = process.argv.slice(2);
if (!/^[1-9]\d*$/.test(count) || rest.length > 0) {
  console.error('Usage: npm run kill -- [ROUNDS], where ROUNDS is a whole number from 1');
  process.exit(2);
}

const site = await serveLocally();
const profile = mkdtempSync(join(tmpdir(), 'pocket-tiles-'));
const rounds: Round[] = [];
for await (const round of killRounds(site.url, profile, Number(count))) {
  rounds.push(round);
  console.log(rounds.length, JSON.stringify(round));
}
site.stop();
rmSync(profile, { recursive: true, maxRetries: 5 });

const report = {
  rounds: rounds.length,
  roundsThatLostATurn: rounds.filter((it) => it.restored < it.made).length,
  oldestLostMs: Math.max(...rounds.map((it) => it.oldestLostMs)),
  halfWritten: rounds.filter((it) => !it.whole).length,
};
console.log(report);
if (report.halfWritten > 0 || report.oldestLostMs > PROMISED_MS) process.exitCode = 1;
