import { render, type TemplateResult } from 'lit';
import { lastLink } from './address';
import { parseLink } from './links';
import { refuseLink, type Route } from './route';
import { route2048 } from '../play/route-2048';

/** A link's screen is the file of that name in routes/. Only 2048 is part of the first load. */
const LAZY_ROUTES = import.meta.glob<{ route: Route }>('../routes/*.ts');

async function open(hash: string, signal: AbortSignal): Promise<TemplateResult> {
  const isReturn = /^#?\/?$/.test(hash);
  const link = parseLink(isReturn ? lastLink().value : hash);
  if (!link.ok) return refuseLink(link.problem);
  const { screen } = link.value;
  const route =
    screen === '2048' ? route2048 : (await LAZY_ROUTES[`../routes/${screen}.ts`]?.())?.route;
  if (!route) return refuseLink({ code: 'unknown-screen', text: screen });
  return route({ ...link.value, isReturn, signal });
}

/** Shows the address's screen in `outlet`, now and whenever it changes. Resolves on the first. */
export function startRouter(outlet: HTMLElement): Promise<void> {
  let visit: AbortController | undefined;
  const follow = async (): Promise<void> => {
    visit?.abort();
    visit = new AbortController();
    const { signal } = visit;
    const screen = await open(location.hash, signal);
    if (!signal.aborted) render(screen, outlet);
  };
  // A property, so that an update can take it over once this version's screens are gone.
  window.onhashchange = follow;
  return follow();
}
