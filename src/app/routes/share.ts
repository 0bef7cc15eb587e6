import { html } from 'lit';
import { encodeReplay, replayOf } from '../../engine/replay/codec';
import type { Game } from '../../engine/rules';
import type { Run } from '../../engine/run';
import { keys } from '../../storage/format';
import { SharePage } from '../../ui/replays/share-page';
import { shownRuns } from '../navigation/address';
import type { Library } from '../library/library';
import { openLibrary } from '../library/open-library';
import { replayParcel } from '../replays/parcels';
import { resumeLink } from '../library/resume-link';
import { refuseLink, type Route } from '../navigation/route';
import { refuseReplay } from '../navigation/slow-screen';

/** The game that this tab last showed, or after a fresh start the one last played. */
async function currentRun(library: Library, game: string): Promise<Run<Game> | undefined> {
  const shown = shownRuns.get(game);
  if (shown) return (await shown.whole()) ? shown : library.run(shown.info.id);
  const [latest] = (await library.pointedAt(keys.slot(`${game}/`)))
    .filter(({ info }) => info.kind !== 'rival')
    .sort((a, b) => b.info.updatedAt - a.info.updatedAt);
  return latest && library.run(latest.info.id);
}

export const route: Route = async ({ path, params }) => {
  const { library, lookOf } = await openLibrary();
  const look = lookOf(path);
  const { game } = look.profile.rules;
  if (path !== game) return refuseReplay({ code: 'unknown-rules', game: path });

  const id = params['game'];
  const run = await (id === undefined ? currentRun(library, game) : library.run(id));
  if (run?.info.game !== game) {
    if (!library.isComplete) return refuseReplay({ code: 'no-storage' });
    return id === undefined
      ? refuseReplay({ code: 'no-game' })
      : refuseLink({ code: 'unknown-game' });
  }
  const code = encodeReplay(replayOf(look.profile, run));
  if (!code.ok) return refuseReplay(code.problem);
  const parcel = replayParcel(look, code.value, run.summary.score);
  const back = id === undefined ? resumeLink(run) : '#/games';
  return html`${Object.assign(new SharePage(), { look, game: run, parcel, back })}`;
};
