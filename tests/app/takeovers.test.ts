import { beforeEach, expect, test } from 'vitest';
import { noteOwnMove, noteTakeover, takeoverPoint } from '../../src/app/coaching/takeovers';
import { firstInfo } from '../../src/engine/run-info';
import { settings } from '../../src/engine/settings';
import { rules2048 } from '../../src/games/2048/rules';

function at(cursor: number, id = 'mine') {
  const options = { rows: 4, columns: 4 };
  return { cursor, info: firstInfo(rules2048, { id, kind: 'regular', options, seed: '' }, 0) };
}

beforeEach(() => settings.set('autoplay/takeovers', undefined));

test('the way back belongs to one game, beyond the place where autoplay took over', () => {
  noteTakeover(at(10));
  expect([at(10), at(11), at(9000), at(11, 'other')].map(takeoverPoint)).toEqual([
    undefined,
    10,
    10,
    undefined,
  ]);
});

test('stopping and starting again is one takeover', () => {
  noteTakeover(at(10));
  noteTakeover(at(50));
  expect(takeoverPoint(at(90))).toBe(10);
});

test('the player’s moves between two takeovers are not buried', () => {
  noteTakeover(at(10));
  noteOwnMove(at(50));
  noteTakeover(at(55));
  expect([at(900), at(55)].map(takeoverPoint)).toEqual([55, 10]);
});

test('the offer ends with the player’s thirtieth move', () => {
  noteTakeover(at(10));
  for (let cursor = 50; cursor < 80; cursor++) noteOwnMove(at(cursor));
  expect([at(79), at(80)].map(takeoverPoint)).toEqual([10, undefined]);
});

test('playing on after going back forgets the takeover, and no other game’s', () => {
  noteTakeover(at(20, 'other'));
  noteTakeover(at(10));
  noteOwnMove(at(10));
  expect([at(11), at(21, 'other')].map(takeoverPoint)).toEqual([undefined, 20]);
});
