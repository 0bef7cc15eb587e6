import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { type Answer, coach } from '../../coach/client';
import type { Review, Turn } from '../../coach/review/report';
import type { Film } from '../../engine/replay/film';
import { ok } from '../../engine/result';
import type { Run } from '../../engine/run';
import { DIRECTION_OF, type Game2048 } from '../../games/2048/rules';
import { look2048 } from '../../ui/2048/look';
import { ReviewPage } from '../../ui/coaching/review-page';
import { explainFailure } from '../../ui/coaching/words';
import { shownRuns } from '../navigation/address';
import { explainReason } from '../coaching/reasons';
import { reviewProblemOf } from '../coaching/reviewable';
import { sourceOf } from '../coaching/sources';
import { sameFilmOn, withFilm } from '../replays/films';
import { makeLink } from '../navigation/links';
import { openLibrary } from '../library/open-library';
import { refuse, refuseLink, type Route, type Visit } from '../navigation/route';
import type { Progress } from '../navigation/slow-screen';
import { playOn } from '../replays/spin-offs';

/** Bounds the wait and the memory. A longer game is reviewed over its last moves. */
const MOST_MOVES = 20_000;
/** Checking the moves is quick beside judging them. */
const SHARE_OF_JUDGING = 0.95;

/** So that coming back from trying a move costs no second wait. */
let latest: { readonly key: string; readonly review: Review } | undefined;

async function judge(
  run: Run<Game2048>,
  start: number,
  signal: AbortSignal,
  progress: Progress,
): Promise<Answer<Review>> {
  const key = JSON.stringify([run.stateAt(start), run.inputs.slice(start)]);
  if (latest?.key === key) return ok(latest.review);
  const turns: Turn[] = [];
  for (let cursor = start, input; (input = run.inputAt(cursor)); cursor++) {
    turns.push({ board: run.stateAt(cursor), played: DIRECTION_OF[input] });
    await progress(0);
  }
  // The coach hears of a cancellation from the signal.
  const onProgress = (done: number): void => void progress(done).catch(() => {});
  const answer = await coach.review(turns, { signal, onProgress });
  signal.throwIfAborted();
  // Without its network, the coach may do better next time.
  if (answer.ok && !answer.value.riskOnly) latest = { key, review: answer.value };
  return answer;
}

/** Follows the address again, as if the player had just arrived. */
function revisit({ signal }: Visit): void {
  if (!signal.aborted) dispatchEvent(new HashChangeEvent('hashchange'));
}

async function show(film: Film, visit: Visit, progress: Progress): Promise<TemplateResult> {
  const problem = reviewProblemOf(film);
  if (problem) return refuse(problem);
  const run = film.run as Run<Game2048>;
  const start = Math.max(0, run.length - MOST_MOVES);
  const answer = await judge(run, start, visit.signal, progress);
  if (!answer.ok) return refuse(explainFailure);

  const { library } = await openLibrary();
  const { keyMoves, riskOnly, ...figures } = answer.value;
  if (riskOnly?.engine.name === 'heuristic' && riskOnly.engine.why === 'loading')
    void coach.download(run.state).then(({ ok: hasEnded }) => hasEnded && revisit(visit));
  const firstMove = run.stateAt(start).moves + 1;
  return html`${new ReviewPage({
    ...figures,
    firstMove,
    describe: () => look2048.describe(film.result),
    back: backFrom(visit),
    riskOnly: riskOnly && {
      move: firstMove + riskOnly.from,
      source: sourceOf(riskOnly.engine, run.state, () => revisit(visit)),
    },
    lessons: keyMoves.map(({ index, reason, ...move }) => ({
      ...move,
      index,
      explain: () => explainReason(reason),
      tryAgain: () => playOn(library, film, start + index),
    })),
  })}`;
}

/** To the game's end screen if that is the one last shown, and otherwise to its replay. */
function backFrom(visit: Visit): string {
  const shown = shownRuns.get('2048');
  const isShown = shown?.summary.over && shown.info.id === visit.params['game'];
  return isShown && !visit.params['from']
    ? makeLink('2048', { game: shown.info.id })
    : sameFilmOn('replay', visit);
}

export const route: Route = (visit) =>
  withFilm(visit, {
    heading: () => msg('Reviewing every move'),
    back: backFrom(visit),
    show: (film, progress) => show(film, visit, progress),
    share: SHARE_OF_JUDGING,
  }) ?? refuseLink({ code: 'unknown-game' });
