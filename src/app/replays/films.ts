import type { TemplateResult } from 'lit';
import { decodeReplay, type Replay, replayOf } from '../../engine/replay/codec';
import { develop, type Film } from '../../engine/replay/film';
import { REPLAY_LINK } from '../../engine/replay/message';
import { loadLook } from '../../ui/look';
import { type Link, LONGEST_LINK, makeLink } from '../navigation/links';
import { openLibrary } from '../library/open-library';
import { refuseLink, type Visit } from '../navigation/route';
import { type Progress, refuseReplay, withProgress } from '../navigation/slow-screen';

/** The last code that was opened but is too long for the address. It lasts until a reload. */
let longCode: string | undefined;

export function linkToCode(code: string): string {
  if (REPLAY_LINK.length + code.length <= LONGEST_LINK) return REPLAY_LINK + code;
  longCode = code;
  return '#/replay?opened';
}

export function sameFilmOn(screen: 'replay' | 'review', { path, params }: Link): string {
  return makeLink(path ? `${screen}/${path}` : screen, params);
}

interface FilmScreen {
  readonly heading: () => string;
  /** Where cancelling leads. */
  readonly back?: string;
  readonly show: (film: Film, progress: Progress) => Promise<TemplateResult>;
  /** The share of the whole wait that `show` reports progress through. */
  readonly share?: number;
}

/** The screen for the film that a link names, by its code or its id. Nothing if it names none. */
export function withFilm(
  { path, params, signal }: Visit,
  { heading, back, show, share = 0 }: FilmScreen,
): Promise<TemplateResult> | undefined {
  const id = params['game'];
  const code = path || ('opened' in params ? longCode : undefined);

  const showReplay = async (replay: Replay, progress: Progress): Promise<TemplateResult> => {
    const film = await develop(replay, (steps) =>
      progress(((1 - share) * steps) / replay.inputs.length),
    );
    if (!film.ok) return refuseReplay(film.problem);
    return show(film.value, (done) => progress(1 - share * (1 - done)));
  };
  const showCode = async (text: string, progress: Progress): Promise<TemplateResult> => {
    const replay = await decodeReplay(text, async (game) => (await loadLook(game))?.profile);
    return replay.ok ? showReplay(replay.value, progress) : refuseReplay(replay.problem);
  };
  const showStored = async (runId: string, progress: Progress): Promise<TemplateResult> => {
    const { library, lookOf } = await openLibrary();
    const run = await library.run(runId);
    if (run) return showReplay(replayOf(lookOf(run.info.game).profile, run), progress);
    return library.isComplete
      ? refuseLink({ code: 'unknown-game' })
      : refuseReplay({ code: 'no-storage' });
  };

  if (code) return withProgress(signal, heading, (progress) => showCode(code, progress), back);
  if (id) return withProgress(signal, heading, (progress) => showStored(id, progress), back);
  return undefined;
}
