import type { TemplateResult } from 'lit';
import type { Game } from '../../engine/rules';
import type { GameRequest } from '../../storage/find-run';
import { lastLink, pointAddressAt, shownRunId } from '../navigation/address';
import { parseLink } from '../navigation/links';
import { refuseLink, type Visit } from '../navigation/route';
import type { Session } from './session';

/** A game's link with no parameters stands for the size or mode last played. */
export function withLastParams(visit: Visit): Visit {
  if (Object.keys(visit.params).length > 0) return visit;
  const last = parseLink(lastLink(visit.screen).value);
  return { ...visit, params: last.ok ? last.value.params : {}, isReturn: true };
}

/** Opens the game that a link asks for, and keeps the address in step until the player leaves. */
export async function openGame<G extends Game>(
  session: Session<G>,
  { params, isReturn, signal }: Visit,
  wanted: Pick<GameRequest<G>, 'kind' | 'options' | 'anyOptions'>,
  screen: TemplateResult,
): Promise<TemplateResult> {
  let address = location.hash;
  const id = params['game'];
  const seed = params['seed'] || undefined;
  if (id === undefined || !(await session.resume(id))) {
    // The game last played may have been deleted, and `./` must still lead to a game.
    if (id !== undefined && !isReturn) return refuseLink({ code: 'unknown-game' });
    await session.open({ ...wanted, seed, evenIfOver: isReturn, shownId: shownRunId() });
  }
  if (signal.aborted) return screen;

  const { store } = session;
  const linked = store.run;
  const { rival } = linked.info;
  if (rival) void import('../replays/rival').then((it) => it.seatRival(session, rival.id));
  const isSpecific = id === undefined && (seed !== undefined || wanted.kind !== 'regular');
  const point = (): void => {
    // The address changes a moment before the router hears of it, and must not be changed back.
    if (location.hash !== address) return;
    pointAddressAt(store.run, isSpecific && store.run.info.seed === linked.info.seed);
    address = location.hash;
  };
  point();
  // A move changes nothing that the address shows, and Blocks makes sixty a second.
  const unsubscribe = store.subscribe(
    ({ cause }) => cause === 'play' || cause === 'blocked' || point(),
  );
  signal.addEventListener('abort', unsubscribe);
  return screen;
}
