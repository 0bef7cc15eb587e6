import { IDBFactory } from 'fake-indexeddb';
import { describe, expect, test, vi } from 'vitest';
import { readBackup } from '../../src/app/backup/read-backup';
import type { Exercise } from '../../src/app/drills/exercise';
import { ExerciseSession } from '../../src/app/drills/exercise-session';
import { backOf, linkToDrill } from '../../src/app/drills/links';
import { keepMistakes, readMistakes } from '../../src/app/drills/mistakes';
import { DrillProgress } from '../../src/app/drills/progress';
import { LONGEST_LINK, parseLink } from '../../src/app/navigation/links';
import { recordOfAttempt } from '../../src/engine/drill-record';
import { rulesWithoutSpawns } from '../../src/games/2048/no-spawns';
import type { Game2048 } from '../../src/games/2048/rules';
import { emptyBackup } from '../../src/storage/backup/backup';
import { exportBackup } from '../../src/storage/backup/export';
import { mergeBackup } from '../../src/storage/backup/merge';
import { splitBackup } from '../../src/storage/backup/split';
import { eraseAll } from '../../src/storage/erase';
import { newTab, stored } from '../support/tabs';

const newProgress = () => new DrillProgress(newTab().database);
const tried = (at: number, isSolved: boolean) => recordOfAttempt({ at, turns: 1, isSolved });
const newDevice = () => (globalThis.indexedDB = new IDBFactory());

async function exported(unsaved?: DrillProgress) {
  const { database, autosave } = newTab();
  return (await exportBackup(database, autosave, new Map(), async () => {}, unsaved?.known)).backup;
}

async function imported(file: unknown) {
  const backup = await readBackup(new Blob([JSON.stringify(file)]), () => {});
  if (!backup.ok) return backup.problem;
  return (await mergeBackup(newTab().database, backup.value, () => {})).drills;
}

describe('a session', () => {
  const exercise: Exercise<Game2048> = {
    id: '2048/test',
    drill: {
      rules: rulesWithoutSpawns,
      options: { rows: 3, columns: 3, cells: [0, 0, 0, 0, 0, 0, 8, 4, 4] },
      limit: 2,
      isSolved: ({ state }) => state.cells.includes(16),
    },
    task: () => '',
    feedback: () => '',
  };

  function results(attempts: string[], more: Partial<Exercise> = {}) {
    let now = 0;
    const clock = vi.spyOn(Date, 'now').mockImplementation(() => ++now);
    const session = new ExerciseSession({ ...exercise, ...more }, newProgress());
    for (const inputs of attempts) {
      for (const input of inputs) session.store.play(input);
      session.retry();
    }
    clock.mockRestore();
    return session.scene.record?.attempts.map(({ isSolved }) => isSolved);
  }

  test('remembers each attempt once, one given up as a miss, and stores no game', async () => {
    expect(results(['', 'lull', 'l', 'll'])).toEqual([false, false, true]);
    expect((await newProgress().read('2048/')).get('test')?.attempts).toHaveLength(3);
    expect(Object.keys(await stored())).toEqual(['drill/2048/test']);
  });

  test('counts only the first try where a retry proves nothing', () => {
    expect(results(['lu', 'll'], { countsFirstTryOnly: true })).toEqual([false]);
  });
});

describe('progress', () => {
  test('from two devices merges with nothing solved lost, and only once', async () => {
    await newProgress().add('a', tried(1, true));
    await newProgress().add('b', tried(2, false));
    const file = await exported();
    expect(file.unreadable).toEqual({});

    newDevice();
    await newProgress().add('a', tried(3, false));
    await newProgress().add('b', tried(4, true));
    expect([await imported(file), await imported(file)]).toEqual([2, 0]);
    const records = [...(await newProgress().read('')).values()];
    expect(records.map(({ solved, attempts }) => [solved?.at, attempts.length])).toEqual([
      [1, 2],
      [4, 2],
    ]);
  });

  test('that storage has not taken is in a backup, and in a split one', async () => {
    const unsaved = newProgress();
    for (const id of ['a', 'b', 'c']) unsaved.known.set(id, tried(1, true));
    const parts = splitBackup(await exported(unsaved), { bytes: 200, steps: 1 });
    expect(parts.flatMap(({ drills }) => Object.keys(drills))).toEqual(['a', 'b', 'c']);
    expect(parts).toHaveLength(3);
  });

  test('may be absent from a backup, and is named if it is damaged', async () => {
    expect(await imported({ ...emptyBackup(), drills: undefined })).toBe(0);
    expect(await imported({ ...emptyBackup(), drills: { a: { addedAt: 1 } } })).toEqual({
      code: 'bad-field',
      field: 'drills.a.attempts',
    });
  });

  test('is erased with everything else', async () => {
    await newProgress().add('a', tried(1, true));
    await eraseAll(newTab().database);
    expect(await stored()).toEqual({});
  });
});

test('a mistake is kept once, stays solved, and waits its turn after a miss', async () => {
  const positions = ['2,2/0,0', '4,4/0,0', '8,8/0,0'].map((board) => ({ board, played: 'up' }));
  const progress = newProgress();
  keepMistakes(progress, '2048', positions);
  const [first, second, third] = await readMistakes(newProgress(), '2048');
  await progress.add(first!.id, tried(Date.now(), false));
  await progress.add(second!.id, tried(Date.now() + 1, true));
  keepMistakes(progress, '2048', positions);

  const mistakes = await readMistakes(newProgress(), '2048');
  expect(mistakes.map(({ position }) => position)).toEqual(expect.arrayContaining(positions));
  expect(mistakes.map(({ id, record }) => [id, !!record.solved])).toEqual([
    [third!.id, false],
    [first!.id, false],
    [second!.id, true],
  ]);
});

test.each([
  ['#/review?game=a&from=games', '#/review?game=a&from=games'],
  ['https://example.com/', '#/learn'],
  [`#/review/${'A'.repeat(LONGEST_LINK)}`, '#/learn'],
])('a drill leads back only within the app: case %#', (back, expected) => {
  const link = parseLink(linkToDrill('2048', { board: '2,2' }, back));
  expect(link.ok && backOf(link.value.params)).toBe(expected);
});
