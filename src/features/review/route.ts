import { html } from 'lit';
import { openLibrary } from '../../app/library/open-library';
import { resumeLink } from '../../app/navigation/address';
import {
  type Progress,
  refuseLink,
  type Route,
  type Screen,
  type Visit,
} from '../../app/navigation/route';
import { readDailyLock } from '../../app/replays/daily-lock';
import { DerivedRuns } from '../../app/replays/derived-runs';
import { reviewerOf, sameReplayOn, withReplay } from '../../app/replays/open-replay';
import type { Services } from '../../app/services';
import type { VerifiedReplay } from '../../engine/replay/verify';
import { msg } from '../../i18n/words';
import { ReviewPage } from './review-page';

/** Checking the moves is quick beside judging them. */
const SHARE_OF_JUDGING = 0.95;

/** To the game's end screen if that is the one last shown, and otherwise to its replay. */
function backFrom(visit: Visit, { sessions }: Services): string {
  const shown = [...sessions.shown.values()].find(({ info }) => info.id === visit.params['game']);
  return shown?.summary.over && !visit.params['from']
    ? resumeLink(shown.info)
    : sameReplayOn('replay', visit);
}

async function show(
  verified: VerifiedReplay,
  visit: Visit,
  services: Services,
  progress: Progress,
): Promise<Screen> {
  const { signal } = visit;
  const { router } = services;
  const load = reviewerOf(verified, services);
  if (!load.ok) return { explain: load.problem };
  const { library, viewsOf } = await openLibrary(services);
  const lock = await readDailyLock(library, verified);
  if (lock) return { explain: lock.explain };
  const again = (): unknown => signal.aborted || router.follow();
  const review = await (
    await load.value()
  ).review(verified.run, { services, signal, progress, again });
  if (!review.ok) return { explain: review.problem };

  return html`${new ReviewPage({
    ...review.value,
    back: backFrom(visit, services),
    describe: () => viewsOf(verified.run.info.game).describe(verified.result),
    playOn: (cursor) => new DerivedRuns(library, router).playOn(verified, cursor),
  })}`;
}

export const route: Route = (visit, services) =>
  withReplay(visit, services, {
    heading: () => msg('Reviewing every move'),
    back: backFrom(visit, services),
    show: (verified, progress) => show(verified, visit, services, progress),
    share: SHARE_OF_JUDGING,
  }) ?? refuseLink({ code: 'unknown-game' });
