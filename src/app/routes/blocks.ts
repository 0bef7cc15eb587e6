import { readOptions } from '../../games/blocks/link';
import { explainBlocksProblem } from '../../ui/blocks/problems';
import { openGame, withLastParams } from '../play/open-game';
import { refuse, type Route } from '../navigation/route';
import { screenBlocks, sessionBlocks } from '../play/session-blocks';

export const route: Route = async (arrival) => {
  const visit = withLastParams(arrival);
  const { params } = visit;
  // A query string reads "+" as a space, and a fumen has no spaces of its own.
  const fumen = params['fumen']?.replaceAll(' ', '+');
  const options = await readOptions(fumen === undefined ? params : { ...params, fumen });
  if (!options.ok) return refuse(() => explainBlocksProblem(options.problem));

  const kind = options.value.mode === 'practice' ? 'practice' : 'regular';
  // A link that names no level resumes a Marathon from any.
  const anyOptions = kind === 'regular' && !params['level'] && !params['seed'];
  return openGame(sessionBlocks, visit, { kind, options: options.value, anyOptions }, screenBlocks);
};
