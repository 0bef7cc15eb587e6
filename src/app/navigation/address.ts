import * as v from 'valibot';
import type { Game } from '../../engine/rules';
import type { Run } from '../../engine/run';
import { Setting } from '../../engine/settings';
import { makeLink } from './links';

/** The link of the game last played: of either game, or of the one named. */
export function lastLink(game?: string): Setting<string> {
  return new Setting(game ? `last-link/${game}` : 'last-link', v.string(), `#/${game ?? '2048'}`);
}

/** The run that this history entry showed, which a reload or Back should show again. */
export function shownRunId(): string | undefined {
  const state: unknown = history.state;
  return v.is(v.object({ run: v.string() }), state) ? state.run : undefined;
}

/** The run that each game's screen last showed in this tab. */
export const shownRuns = new Map<string, Run<Game>>();

export function linkTo<G extends Game>({ rules, info }: Pick<Run<G>, 'rules' | 'info'>): string {
  if (info.kind === 'daily') return makeLink(`daily/${rules.game}`, { date: info.seed });
  const params = info.kind === 'regular' ? rules.makeParams(info.options) : { game: info.id };
  return makeLink(rules.game, params);
}

/**
 * Makes the address lead back to `run`, and `./` too unless it is only practice. The link that the
 * player followed stays as it is if it still describes the run.
 */
export function pointAddressAt<G extends Game>(run: Run<G>, keepLink: boolean): void {
  const { id, kind, game } = run.info;
  const link = linkTo(run);
  shownRuns.set(game, run);
  if (shownRunId() !== id || (!keepLink && location.hash !== link)) {
    history.replaceState({ run: id }, '', keepLink ? location.hash : link);
  }
  if (kind === 'practice') return;
  lastLink().value = link;
  if (kind === 'regular') lastLink(game).value = link;
}
