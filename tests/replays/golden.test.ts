import { expect, test } from 'vitest';
import golden from './golden-1.json';
import { filmOf } from './support';

// Links like these are in people's chats for good. Add to the file; never regenerate it.
test.each(golden)('the golden replay plays to its result: $name', async ({ code, ...expected }) => {
  const { replay, run, result, marks } = await filmOf(code);
  const { cells, field } = run.state as { cells?: number[]; field: string[] };
  expect({
    name: expected.name,
    seed: replay.seed,
    assisted: replay.assisted,
    daily: replay.daily,
    steps: run.length,
    summary: result,
    board: (cells ?? field).join(' '),
    milestones: marks.map(({ cursor, kind, value }) => `${cursor}:${kind}:${value}`).join(' '),
  }).toEqual(expected);
});
