import { html } from 'lit';
import type { Summary } from '../../engine/rules';
import { type Outline, type Statistics, sum } from '../../engine/statistics';
import { isTimedMode, lengthOf, parseCategory } from '../../games/blocks/modes';
import { profileBlocks } from '../../games/blocks/profile';
import type { GameBlocks } from '../../games/blocks/rules';
import type { State } from '../../games/blocks/state';
import { TICKS_PER_SECOND } from '../../games/blocks/timing';
import { piecesPerSecond } from '../../games/blocks/trial';
import type { Spin } from '../../games/blocks/turning';
import { msg, str } from '../../i18n/words';
import { type Chart, type Figure, trend } from '../../ui/chart';
import type { GameViews } from '../../ui/game-views';
import './blocks-board';
import { drawBoard } from './board-picture';
import { notateReplay } from './replay-fumen';
import { renderThumbnail } from './thumbnail';
import { handlingFigures } from './trial-figures';
import { formatSeconds, formatTicks, nameCategory, nameFeat } from './words';

type Games = readonly Outline<GameBlocks>[];

/** A line of the ending holds this many. The rest are a tap away. */
const MOST_SPLITS_IN_RECAP = 4;

function speedOf(games: Games): number {
  const ticks = sum(games, ({ state }) => state.ticks);
  return piecesPerSecond(
    sum(games, ({ state }) => state.pieces),
    ticks,
  );
}

function lengthNamed(text: string): number | undefined {
  const category = parseCategory(text);
  return category && lengthOf(category);
}

function completedTrials(games: Games): Games {
  return games.filter(({ state, summary }) => isTimedMode(state.mode) && summary.won);
}

/** The record may be of a game that has been deleted. */
function bestTime({ unaided }: Statistics<GameBlocks>, record: number | undefined): Figure[] {
  const ticks = completedTrials(unaided).reduce(
    (best, it) => Math.min(best, it.state.ticks),
    record ?? Infinity,
  );
  return [{ label: msg('Best time'), text: ticks < Infinity ? formatTicks(ticks, 2) : '–' }];
}

function timeChart(finished: Games, lines: number | undefined): Chart[] {
  const secondsOf = ({ state }: Outline<GameBlocks>): number => state.ticks / TICKS_PER_SECOND;
  if (!lines) return [];
  return [trend(msg(str`Seconds for ${lines} lines`), completedTrials(finished), secondsOf, 1)];
}

function describe({ facts: { lines, level, pieces = 0, ticks = 0 } }: Summary): string {
  if (level !== undefined)
    return msg(str`Lines ${lines} · Level ${level} · ${formatTicks(ticks, 2)}`);
  const pace = piecesPerSecond(pieces, ticks).toFixed(2);
  return msg(str`Lines ${lines} · Pieces/s ${pace} · ${formatTicks(ticks, 2)}`);
}

function recapTrial(state: State, splits: readonly number[]): string {
  const [speed, ...keys] = handlingFigures(state).map(({ label, text }) => `${label} ${text}`);
  // The board beside it shows the speed already.
  const facts = keys.length > 0 ? keys : [speed];
  const times = splits.map((ticks, index) => formatSeconds(ticks - (splits[index - 1] ?? 0)));
  if (times.length > 0 && times.length <= MOST_SPLITS_IN_RECAP)
    facts.push(`${msg('Splits')} ${times.join(' / ')}`);
  return facts.join(' · ');
}

function recap(state: State): string {
  const { ticks, pieces, lines, tally, trial } = state;
  if (trial) return recapTrial(state, trial.splits);
  const pace = piecesPerSecond(pieces, ticks).toFixed(2);
  return msg(
    str`Lines ${lines} · ${formatTicks(ticks, 2)} · Pieces/s ${pace} · Quads ${tally.quads} · Spins ${tally.spins} · Combo ${tally.combo}`,
  );
}

export const views: GameViews<GameBlocks> = {
  profile: profileBlocks,
  name: () => msg('Blocks'),
  categoryName: nameCategory,
  renderBoard: (store) => html`<blocks-board readonly .store=${store}></blocks-board>`,
  renderThumbnail,
  describe,
  moment: ({ ticks }) => formatTicks(ticks, 1),
  nameMilestone: ({ kind, value }) => ({
    short: kind === 'none' ? msg('Quad') : msg('Spin'),
    full: nameFeat({
      spin: kind as Spin,
      lines: value,
      backToBack: false,
      combo: 0,
      perfect: false,
    }).join(),
  }),
  drawBoard,
  notateReplay,
  nameEnding: ({ ending }) =>
    ending === 'goal' ? msg('Finished!') : ending === 'time' ? msg('Time’s up') : undefined,
  recap,
  timing: {
    formatTime: (ticks) => formatTicks(ticks, 2),
    formatGap: (ticks) => msg(str`${formatSeconds(ticks)} s`),
    formatProgress: (lines) => (lines === 1 ? msg('1 line') : msg(str`${lines} lines`)),
  },
  foldsAttempts: true,
  canBeWon: (category) => category !== 'rising' && category !== 'zen',
  figures: (statistics, { top }) => [
    ...(lengthNamed(statistics.category) ? bestTime(statistics, top[0]?.facts['ticks']) : []),
    { label: msg('Pieces a second'), text: speedOf(statistics.games).toFixed(2) },
    { label: msg('Lines'), text: String(sum(statistics.games, ({ state }) => state.lines)) },
    { label: msg('Quads'), text: String(sum(statistics.games, ({ state }) => state.tally.quads)) },
  ],
  charts: ({ finished, category }) => [
    ...timeChart(finished, lengthNamed(category)),
    trend(msg('Pieces a second'), finished, (game) => speedOf([game]), 2),
  ],
};
