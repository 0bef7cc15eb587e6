import { fail, type Result } from '../../engine/result';
import { fits } from './field';
import type { FumenProblem } from './fumen';
import { makeParams, type OptionsProblem, type Params, parseOptions } from './options';
import type { Options } from './state';

export type BlocksProblem = OptionsProblem | FumenProblem;

/** `parseOptions`, for parameters that may hold a fumen. Only then is its library loaded. */
export async function readOptions(params: Params): Promise<Result<Options, BlocksProblem>> {
  const { fumen } = params;
  if (fumen === undefined) return parseOptions(params);
  const { parseFumen } = await import('./fumen');
  const position = parseFumen(fumen);
  if (!position.ok) return position;
  const { field, piece } = position.value;
  if (piece && !fits(field, piece)) return fail({ code: 'piece-does-not-fit' });
  return parseOptions({ ...params, ...makeParams({ mode: 'practice', ...position.value }) });
}
