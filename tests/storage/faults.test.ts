import { beforeAll, expect, test, vi } from 'vitest';
import { bundlePage } from '../../scripts/faults/bundle';
import { Episode } from '../../scripts/faults/episode';

let script: Awaited<ReturnType<typeof bundlePage>>;
beforeAll(async () => void (script = await bundlePage()), 60_000);

test('1,000 injected faults break no promise', async () => {
  const faults: string[] = [];
  for (let count = 0; faults.length < 1000; count++) {
    const seed = `short/${count}`;
    const outcome = await new Episode(script, seed).run();
    expect(outcome.breaches, `npm run faults -- --episode ${seed}`).toEqual([]);
    faults.push(...outcome.faults);
  }
  expect(new Set(faults).size).toBe(14);
});

test('an episode is the same each time', async () => {
  expect(await new Episode(script, 'twice').run()).toEqual(
    await new Episode(script, 'twice').run(),
  );
});

test.each([
  [
    'a journal that is never written',
    (episode: Episode) => vi.spyOn(episode.browser.local, 'set').mockReturnThis(),
    'a move was lost at a swipe',
  ],
  [
    'a disk that drops pointers',
    ({ browser: { disk } }: Episode) => {
      const commit = disk.commit.bind(disk);
      disk.commit = (records) =>
        commit(new Map([...records].filter(([key]) => !key.startsWith('slot/'))));
    },
    'an import lost a game’s place',
  ],
])('the model notices %s', async (_, sabotage, kind) => {
  const kinds: string[] = [];
  for (let count = 0; count < 20 && !kinds.includes(kind); count++) {
    const episode = new Episode(script, `sabotage/${count}`);
    sabotage(episode);
    kinds.push(...(await episode.run()).breaches.map((it) => it.kind));
  }
  expect(kinds).toContain(kind);
});
