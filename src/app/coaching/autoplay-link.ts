import { msg, str } from '@lit/localize';
import type { TemplateResult } from 'lit';
import { SPEEDS } from '../../ui/coaching/desk';
import { makeLink } from '../navigation/links';
import { refuse, type Route, type Visit } from '../navigation/route';
import { coach2048 } from './coach-2048';

/** Opens the rest of the link with `route`, and lets the coach play it. */
export async function openWithAutoplay(visit: Visit, route: Route): Promise<TemplateResult> {
  const { autoplay, ...params } = visit.params;
  const speed = SPEEDS.find((it) => it === autoplay);
  if (!speed) {
    const speeds = SPEEDS.join(', ');
    return refuse(() => msg(str`The link’s autoplay speed must be one of these: ${speeds}.`));
  }
  // Left in the address, it would take the game over again at each reload or Back.
  if (!visit.signal.aborted)
    history.replaceState(history.state, '', makeLink(visit.screen, params));
  const screen = await route({ ...visit, params });
  // By then the screen is up. If it is a refusal, the coach has no game to play.
  setTimeout(() => visit.signal.aborted || void coach2048.startAutoplay(speed));
  return screen;
}
