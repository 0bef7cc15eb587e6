import { html } from 'lit';
import { parseOptions } from '../../games/2048/position';
import { rules2048 } from '../../games/2048/rules';
import { openGame, withLastParams } from './open-game';
import { refuse, type Route } from '../navigation/route';
import { saves } from '../saves';
import { Session } from './session';

export const session2048 = new Session(rules2048, saves);

/** main.ts defines the element, which on a first visit may be after it is on the page. */
export const screen2048 = html`<screen-2048 .table=${session2048}></screen-2048>`;

export const route2048: Route = async (arrival) => {
  if ('autoplay' in arrival.params)
    return (await import('../coaching/autoplay-link')).openWithAutoplay(arrival, route2048);
  const visit = withLastParams(arrival);
  const options = parseOptions(visit.params);
  if (!options.ok) {
    const { explainPositionProblem } = await import('../../ui/2048/position-problems');
    return refuse(() => explainPositionProblem(options.problem));
  }
  const kind = options.value.cells ? 'practice' : 'regular';
  return openGame(session2048, visit, { kind, options: options.value }, screen2048);
};
