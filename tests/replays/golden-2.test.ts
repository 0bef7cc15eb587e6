import { expect, test } from 'vitest';
import type { State } from '../../src/games/blocks/state';
import golden from './golden-2.json';
import { filmOf } from './support';

// Links like these are in people's chats for good. Add to the file; never regenerate it.
test.each(golden)(
  'the golden replay of Blocks’ second rules plays to its result: $name',
  async ({ code, ...expected }) => {
    const { replay, run, result, marks } = await filmOf(code);
    const { field, presses } = run.state as State;
    expect({
      name: expected.name,
      seed: replay.seed,
      assisted: replay.assisted,
      daily: replay.daily,
      steps: run.length,
      summary: result,
      board: field.join(' '),
      presses,
      milestones: marks.map(({ cursor, kind, value }) => `${cursor}:${kind}:${value}`).join(' '),
    }).toEqual(expected);
  },
);
