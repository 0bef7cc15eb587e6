/** The games that begin from a replay or a daily. None of them sets a record or displaces a regular game. */
import type { Film } from '../../engine/replay/film';
import type { Game, Rules } from '../../engine/rules';
import { Run } from '../../engine/run';
import { firstInfo, type RunInfo } from '../../engine/run-info';
import { newRunId } from '../../storage/format';
import { linkTo } from '../navigation/address';
import type { Library } from '../library/library';

/** How many of the latest games are searched for a rival that has been kept already. */
const RECENT_GAMES = 50;

type Details = Pick<RunInfo, 'kind' | 'options' | 'seed'> & Partial<RunInfo>;

function infoFor(rules: Rules<Game>, details: Details): RunInfo {
  return { ...firstInfo(rules, { id: newRunId(), ...details }, Date.now()), ...details };
}

function goTo(library: Library, run: Run<Game>): void {
  library.add(run);
  location.hash = linkTo(run);
}

/** A new run with the film's first `cursor` steps. It shares their checkpoints, and replays nothing. */
function copyOf(
  { run }: Film,
  cursor: number,
  details: Partial<RunInfo> & Pick<RunInfo, 'kind'>,
): Run<Game> {
  const { rules, info } = run;
  const { options, seed, origin, assisted } = info;
  const state = run.stateAt(cursor);
  const celebrated = rules.summary(state).won;
  const copy = new Run(
    rules,
    infoFor(rules, { options, seed, origin, assisted, celebrated, ...details }),
    { state, cursor, length: cursor },
  );
  for (const [index, { checkpoint, inputs }] of run.chunksSince(-1)) {
    copy.supply(index, { checkpoint, inputs: inputs.slice(0, cursor - index * rules.chunkSize) });
  }
  return copy;
}

/** Opens a practice game that has the film's first `cursor` steps behind it. */
export function playOn(library: Library, film: Film, cursor: number): void {
  goTo(library, copyOf(film, cursor, { kind: 'practice' }));
}

export function practise(
  library: Library,
  rules: Rules<Game>,
  options: unknown,
  seed: string,
): void {
  goTo(library, new Run(rules, infoFor(rules, { kind: 'practice', options, seed })));
}

/** The id of a stored copy of the film: the one from an earlier try at it, or a new one. */
async function keepRival(library: Library, film: Film): Promise<string> {
  const copy = copyOf(film, film.run.length, { kind: 'rival' });
  const recent = await library.entries((await library.ids()).slice(0, RECENT_GAMES));
  for (const { info, length } of recent) {
    const isAlike = info.kind === 'rival' && info.seed === copy.info.seed && length === copy.length;
    const kept = isAlike ? await library.run(info.id) : undefined;
    if (kept && linkOptions(kept) === linkOptions(copy) && kept.inputs === copy.inputs)
      return info.id;
  }
  library.add(copy);
  return copy.info.id;
}

function linkOptions({ rules, info }: Run<Game>): string {
  return JSON.stringify([rules.game, rules.makeParams(info.options)]);
}

/** Opens a game from the film's seed, with the film as its rival. */
export async function beat(library: Library, film: Film): Promise<void> {
  const { rules, info } = film.run;
  const rival = { id: await keepRival(library, film), score: film.result.score };
  const { options, seed } = info;
  goTo(library, new Run(rules, infoFor(rules, { kind: 'challenge', options, seed, rival })));
}
