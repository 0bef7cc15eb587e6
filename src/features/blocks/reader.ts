import type { Explanation } from '../../app/navigation/route';
import type { Reader } from '../../engine/reader';
import { fail, ok } from '../../engine/result';
import { readOptions } from '../../games/blocks/link';
import { type GameBlocks, rulesBlocks } from '../../games/blocks/rules';
import { explainBlocksProblem } from './problems';

/** Any version, so that one that cannot be read is still called a fumen. */
const FUMEN = /[vmd]1\d\d(?:@|%40)/i;

export const reader: Reader<Explanation, GameBlocks> = {
  game: rulesBlocks.game,
  async read(text) {
    const start = text.search(FUMEN);
    if (start < 0) return undefined;
    const params = { fumen: text.slice(start).trim() };
    const options = await readOptions(params);
    return options.ok
      ? ok({ type: 'position', params })
      : fail(() => explainBlocksProblem(options.problem));
  },
};
