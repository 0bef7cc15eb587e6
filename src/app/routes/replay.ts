import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { NO_RECORDS } from '../../engine/records';
import { encodeReplay } from '../../engine/replay/codec';
import type { Film } from '../../engine/replay/film';
import { findCode } from '../../engine/replay/message';
import { explainFileProblem } from '../../i18n/file-problems';
import { explainReplayProblem } from '../../i18n/replay-problems';
import '../../ui/replays/open-replay-page';
import type { Opener } from '../../ui/replays/open-replay-page';
import { ReplayViewer } from '../../ui/replays/replay-viewer';
import { reviewProblemOf } from '../coaching/reviewable';
import { linkToCode, sameFilmOn, withFilm } from '../replays/films';
import { openLibrary } from '../library/open-library';
import { openShareSheet, replayParcel } from '../replays/parcels';
import { readText } from '../read-text';
import type { Route, Visit } from '../navigation/route';
import { beat, playOn } from '../replays/spin-offs';

const openSource: Opener = async (source) => {
  const text =
    typeof source === 'string' ? ({ ok: true, value: source } as const) : await readText(source);
  if (!text.ok) return () => explainFileProblem(text.problem);
  const code = findCode(text.value);
  if (!code.ok) return () => explainReplayProblem(code.problem);
  location.hash = linkToCode(code.value);
  return undefined;
};

async function show(film: Film, visit: Visit): Promise<TemplateResult> {
  const { replay } = film;
  const { library, lookOf } = await openLibrary();
  const { rules } = replay.profile;
  const look = lookOf(rules.game);
  let challenge: Promise<void> | undefined;
  const viewer = new ReplayViewer({
    film,
    look,
    back: `#/${['games', 'daily'].find((screen) => screen === visit.params['from']) ?? ''}`,
    review: reviewProblemOf(film) ? undefined : sameFilmOn('review', visit),
    playOn: (cursor) => playOn(library, film, cursor),
    beat: () => void (challenge ??= beat(library, film)),
    share: () => {
      const code = encodeReplay(replay);
      if (code.ok) openShareSheet(replayParcel(look, code.value, film.result.score));
    },
  });
  // The watcher's own best, for comparison.
  const category = `${rules.game}/${rules.category(replay.options)}`;
  void library.records().then((all) => viewer.store.raiseRecords(all.get(category) ?? NO_RECORDS));
  return html`${viewer}`;
}

export const route: Route = async (visit) =>
  withFilm(visit, {
    heading: () => msg('Checking every move'),
    show: (film) => show(film, visit),
  }) ?? html`<open-replay-page .open=${openSource}></open-replay-page>`;
