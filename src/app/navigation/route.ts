import { html, type TemplateResult } from 'lit';
import type { LinkProblem } from '../../i18n/link-problems';
import type { Link } from './links';

/** One arrival at a link. */
export interface Visit extends Link {
  /** The player asked for the app, not for this link: it stands for the game last played. */
  readonly isReturn: boolean;
  /** Aborts when the player goes elsewhere, which may be before the screen is ready. */
  readonly signal: AbortSignal;
}

/** Does what a link asks, and gives the screen to show. */
export type Route = (visit: Visit) => Promise<TemplateResult>;

/** The screen for a link that cannot be opened. */
export async function refuse(explain: () => string): Promise<TemplateResult> {
  await import('../../ui/problem-page');
  return html`<problem-page .explain=${explain}></problem-page>`;
}

export async function refuseLink(problem: LinkProblem): Promise<TemplateResult> {
  const { explainLinkProblem } = await import('../../i18n/link-problems');
  return refuse(() => explainLinkProblem(problem));
}
