import type { Explanation } from '../../app/navigation/route';
import type { Reader } from '../../engine/reader';
import { fail, ok } from '../../engine/result';
import { findFumen, spellFumen } from '../../games/blocks/find-fumen';
import { readOptions } from '../../games/blocks/link';
import { paramsOfText } from '../../games/blocks/pasted';
import { type GameBlocks, rulesBlocks } from '../../games/blocks/rules';
import { explainBlocksProblem } from './problems';

/** Any version, so that one that cannot be read is still called a fumen. */
const FUMEN = /[vmd]1\d\d(?:@|%40)/i;
/** Bare letters could be any word, so only a quiz's brackets mark a queue. */
const QUIZ = /^\s*(?:#Q=)?\[[IOTSZJL]?\]\([IOTSZJL]?\)[IOTSZJL]*\s*$/i;
const LONGEST_TYPED = 2000;

/** Rows of cells or a queue, as the editor takes them. */
function typedParams(text: string): Record<string, string> | undefined {
  if (text.length > LONGEST_TYPED) return undefined;
  if (QUIZ.test(text)) return { queue: text.trim() };
  const field = paramsOfText(text)?.['field'];
  return field ? { field } : undefined;
}

export const reader: Reader<Explanation, GameBlocks> = {
  game: rulesBlocks.game,
  async read(text) {
    const typed = typedParams(text);
    if (typed) return ok({ type: 'position', params: typed });
    const start = text.search(FUMEN);
    const found = findFumen(text.slice(Math.max(start, 0)));
    if (!found.ok) return start < 0 ? undefined : fail(() => explainBlocksProblem(found.problem));
    const params = { fumen: spellFumen(found.value) };
    const options = await readOptions(params);
    if (options.ok) return ok({ type: 'position', params });
    return options.problem.code === 'fumen-damaged'
      ? fail(() => explainBlocksProblem(options.problem))
      : ok({ type: 'position', params, isFaulty: true });
  },
};
