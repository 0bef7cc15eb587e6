import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { NO_RECORDS } from '../../engine/records';
import { decodeReplay, encodeReplay, type Replay, replayOf } from '../../engine/replay/codec';
import { develop } from '../../engine/replay/film';
import { findCode, REPLAY_LINK } from '../../engine/replay/message';
import { explainFileProblem } from '../../i18n/file-problems';
import { explainReplayProblem } from '../../i18n/replay-problems';
import { loadLook } from '../../ui/look';
import '../../ui/replays/open-replay-page';
import type { Opener } from '../../ui/replays/open-replay-page';
import { ReplayViewer } from '../../ui/replays/replay-viewer';
import { LONGEST_LINK } from '../links';
import { openLibrary } from '../open-library';
import { openShareSheet, replayParcel } from '../parcels';
import { readText } from '../read-text';
import { refuseLink, type Route } from '../route';
import { type Progress, refuseReplay, withProgress } from '../slow-screen';
import { beat, playOn } from '../spin-offs';

/** The last code that was opened but is too long for the address. It lasts until a reload. */
let longCode: string | undefined;

const openSource: Opener = async (source) => {
  const text =
    typeof source === 'string' ? ({ ok: true, value: source } as const) : await readText(source);
  if (!text.ok) return () => explainFileProblem(text.problem);
  const code = findCode(text.value);
  if (!code.ok) return () => explainReplayProblem(code.problem);
  const link = REPLAY_LINK + code.value;
  if (link.length > LONGEST_LINK) longCode = code.value;
  location.hash = link.length > LONGEST_LINK ? '#/replay?opened' : link;
  return undefined;
};

async function show(replay: Replay, back: string, progress: Progress): Promise<TemplateResult> {
  const developed = await develop(replay, (steps) => progress(steps / replay.inputs.length));
  if (!developed.ok) return refuseReplay(developed.problem);
  const film = developed.value;
  const { library, lookOf } = await openLibrary();
  const { rules } = replay.profile;
  const look = lookOf(rules.game);
  let challenge: Promise<void> | undefined;
  const viewer = new ReplayViewer({
    film,
    look,
    back,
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

async function showCode(code: string, progress: Progress): Promise<TemplateResult> {
  const replay = await decodeReplay(code, async (game) => (await loadLook(game))?.profile);
  return replay.ok ? show(replay.value, '#/', progress) : refuseReplay(replay.problem);
}

async function showStored(id: string, back: string, progress: Progress): Promise<TemplateResult> {
  const { library, lookOf } = await openLibrary();
  const run = await library.run(id);
  if (run) return show(replayOf(lookOf(run.info.game).profile, run), back, progress);
  return library.isComplete
    ? refuseLink({ code: 'unknown-game' })
    : refuseReplay({ code: 'no-storage' });
}

export const route: Route = async ({ path, params, signal }) => {
  const id = params['game'];
  const code = path || ('opened' in params ? longCode : undefined);
  const back = `#/${['games', 'daily'].find((screen) => screen === params['from']) ?? ''}`;
  const heading = (): string => msg('Checking every move');
  if (code) return withProgress(signal, heading, (progress) => showCode(code, progress));
  if (id) return withProgress(signal, heading, (progress) => showStored(id, back, progress));
  return html`<open-replay-page .open=${openSource}></open-replay-page>`;
};
