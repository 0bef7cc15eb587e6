import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mergeRecords, NO_RECORDS, type Records, recordsOf } from '../../src/engine/records';
import { standingOf } from '../../src/engine/standing';
import { statisticsOf } from '../../src/engine/statistics';
import { GameStore } from '../../src/engine/store';
import { rules2048 } from '../../src/games/2048/rules';
import { rulesBlocks } from '../../src/games/blocks/rules';
import { newRun, playMoves } from '../support/runs';

let games = 0;
const infoOf = (options: object, changes: object) =>
  ({
    lineage: `g${games}`,
    updatedAt: games++,
    kind: 'regular',
    assisted: false,
    options,
    ...changes,
  }) as any;

const scored = (score: number, changes = {}, over = true): any => ({
  rules: rules2048,
  info: infoOf({ rows: 4, columns: 4 }, changes),
  summary: { score, over, won: false, facts: {}, ...(over && { rank: score }) },
});

/** With `ticks` it finished; without, it topped out. */
const sprint = ({ ticks = 0, lines = 40, score = 0 }, changes = {}): any => ({
  rules: rulesBlocks,
  info: infoOf({ mode: 'sprint', level: 1 }, changes),
  summary: {
    score,
    over: true,
    won: ticks > 0,
    facts: { lines, ticks },
    ...(ticks && { rank: -ticks }),
  },
});

const recordsOfAll = (all: any[]): Records => all.map(recordsOf).reduce(mergeRecords, NO_RECORDS);
const against = ({ summary }: any) => ({
  kind: 'challenge',
  rival: { id: 'r', score: summary.score, summary },
});

describe('a record', () => {
  test('is never claimed below a score that the player has had, finished or not', () => {
    const anyGame = fc.tuple(fc.integer({ min: 1, max: 30 }), fc.boolean());
    fc.assert(
      fc.property(fc.array(anyGame, { minLength: 1, maxLength: 14 }), (played) => {
        const all = played.map(([score, over]) => scored(score, {}, over));
        const records = recordsOfAll(all);
        const top = Math.max(...played.map(([score]) => score));
        const holders = all.filter((it) => standingOf(it, records).type === 'record');
        expect(new Set(holders.map((it) => it.summary.score))).toEqual(new Set([top]));
        expect(holders.filter((it) => it.summary.over).length).toBeLessThanOrEqual(1);
      }),
    );
  });

  test('in a Sprint is the faster time, whatever the scores', () => {
    const all = [
      sprint({ ticks: 4000, score: 9000 }),
      sprint({ ticks: 3600, score: 10 }),
      sprint({ lines: 39, score: 99_999 }),
    ];
    expect(all.map((it) => standingOf(it, recordsOfAll(all)))).toEqual([
      { type: 'short', best: -3600, lead: -400, place: 2 },
      { type: 'record', isOutright: true, lead: 400 },
      { type: 'no-time' },
    ]);
  });

  test('says when a game with help scored more, and each game that cannot count says why', () => {
    const all = [
      scored(50),
      scored(90, { assisted: true }),
      scored(99, { kind: 'practice' }),
      scored(99, { unranked: true }),
    ];
    expect(all.map((it) => standingOf(it, recordsOfAll(all)))).toMatchObject([
      { type: 'record', isOutright: false },
      { why: 'assisted', isBest: true },
      { why: 'practice', isBest: false },
      { why: 'imported', isBest: false },
    ]);
  });
});

test.each([
  [{ ticks: 3000 }, { ticks: 3001, score: 9000 }, 'won'],
  [{ ticks: 3000, lines: 43 }, { ticks: 2999 }, 'lost'],
  [{ ticks: 3000 }, { ticks: 3000, lines: 42 }, 'tie'],
  [{ lines: 39, score: 9000 }, { ticks: 9000 }, 'lost'],
  [{ ticks: 9000 }, { lines: 39, score: 9000 }, 'won'],
  [{ lines: 12 }, { lines: 11, score: 9000 }, 'won'],
])('a Sprint of %o against %o is %s', (mine, theirs, outcome) => {
  expect(standingOf(sprint(mine, against(sprint(theirs))), NO_RECORDS)).toMatchObject({ outcome });
});

test('a race has no outcome before its end, nor an old Sprint without its rival’s time', () => {
  const old = { kind: 'challenge', rival: { id: 'r', score: 10 } };
  const races = [
    scored(20, old, false),
    sprint({ ticks: 60 }, old),
    scored(20, old),
    scored(10, old),
  ];
  expect(races.map((it) => (standingOf(it, NO_RECORDS) as any).outcome)).toEqual([
    undefined,
    undefined,
    'won',
    'tie',
  ]);
});

describe('autoplay’s points', () => {
  function takenOver(isWatched: boolean) {
    const store = new GameStore(newRun(rules2048, { rows: 6, columns: 6 }), () => 0);
    playMoves(store, 20);
    const own = store.records;
    playMoves(
      {
        get state() {
          return store.state;
        },
        play: (input) => store.autoplay([input], isWatched),
      },
      60,
    );
    return { store, own };
  }

  test.each([true, false])(
    'raise no best, then or after, nor by Redo (watched: %s)',
    (isWatched) => {
      const { store, own } = takenOver(isWatched);
      playMoves(store, 5);
      store.rewind(20);
      for (let step = 0; step < 30; step++) store.redo();
      expect(store.state.score).toBeGreaterThan(own.best);
      expect(store.records).toEqual(own);
      expect(statisticsOf(rules2048, [store.run])[0]?.assistedBest).toBe(0);
    },
  );

  test('once taken back, leave the player’s own points to count, even for the same moves', () => {
    const { store, own } = takenOver(false);
    store.rewind(20);
    for (let step = 0; step < 10; step++) store.play(store.run.inputAt(store.run.cursor)!);
    const { score } = store.state;
    for (let step = 0; step < 20; step++) store.redo();
    expect(score).toBeGreaterThan(own.best);
    expect(store.records).toEqual({ ...own, best: score });
  });
});

test('time played in Blocks is its own clock, however long the pauses', () => {
  let now = 0;
  const store = new GameStore(
    newRun(rulesBlocks, { mode: 'marathon', level: 1 }),
    () => (now += 10_000),
  );
  for (let tick = 0; tick < 180; tick++) store.play('.');
  expect(statisticsOf(rulesBlocks, [store.run])[0]?.playedMs).toBe(3000);
});

test('a record stands after an undo and a redo, but not for another end of that game', () => {
  const game = scored(160);
  const records = recordsOfAll([game]);
  const undone = { ...game, info: { ...game.info, assisted: true } };
  expect(standingOf(undone, records)).toEqual(standingOf(game, records));
  const playedOn = { ...undone, summary: scored(200).summary };
  expect(standingOf(playedOn, records)).toMatchObject({ type: 'excluded', why: 'assisted' });
});

test('a race says what help it had', () => {
  const helps = [{}, { assisted: true }, { assisted: true, autoplayedAt: 3 }].map(
    (help) => (standingOf(scored(9, { ...against(scored(5)), ...help }), NO_RECORDS) as any).help,
  );
  expect(helps).toEqual([undefined, 'assisted', 'autoplay']);
});
