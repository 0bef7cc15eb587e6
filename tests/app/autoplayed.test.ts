import { beforeEach, expect, test } from 'vitest';
import { autoplayedIn, noteOwnMove, noteTakeover } from '../../src/app/coaching/takeovers';
import { firstInfo } from '../../src/engine/run-info';
import { settings } from '../../src/engine/settings';
import { rules2048 } from '../../src/games/2048/rules';

const options = { rows: 4, columns: 4 };
const info = firstInfo(rules2048, { id: 'mine', kind: 'regular', options, seed: '' }, 0);
const autoplayed = (autoplayedAt?: number) =>
  [0, 1, 2, 3, 4, 5, 6].filter(autoplayedIn({ ...info, autoplayedAt }));

beforeEach(() => settings.set('autoplay/takeovers', undefined));

test('the player’s moves before, between and after takeovers are their own', () => {
  noteTakeover({ info, cursor: 1 });
  noteOwnMove({ info, cursor: 3 });
  noteTakeover({ info, cursor: 5 });
  noteOwnMove({ info, cursor: 6 });
  expect(autoplayed(1)).toEqual([1, 2, 5]);
});

test('when a takeover is forgotten, no move from its start on is taken for the player’s', () => {
  expect([autoplayed(), autoplayed(4)]).toEqual([[], [4, 5, 6]]);
});
