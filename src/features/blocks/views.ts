import { html } from 'lit';
import type { Summary } from '../../engine/rules';
import { type Outline, type Statistics, sum } from '../../engine/statistics';
import { attackPerMinute } from '../../games/blocks/match';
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
import { OUTCOME_NAMES } from '../../ui/standing-words';
import './blocks-board';
import { drawBoard } from './board-picture';
import { notateReplay } from './replay-fumen';
import { renderThumbnail } from './thumbnail';
import { handlingFigures } from './trial-figures';
import { formatAttackRate, formatSeconds, formatTicks, nameCategory, nameFeat } from './words';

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

function isTimedCategory(text: string): boolean {
  const category = parseCategory(text);
  return category !== undefined && isTimedMode(category.mode);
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

function attackChart(finished: Games): Chart[] {
  const rateOf = ({ state }: Outline<GameBlocks>): number =>
    attackPerMinute(state.exchange?.attack ?? 0, state.ticks);
  const isOfMatches = finished.some(({ state }) => state.opponent);
  return isOfMatches ? [trend(msg('Attack a minute'), finished, rateOf, 1)] : [];
}

function describe({ facts: { lines, level, attack, pieces = 0, ticks = 0 } }: Summary): string {
  if (attack !== undefined)
    return `${msg('Attack/min')} ${formatAttackRate(attack, ticks)} · ${formatTicks(ticks, 2)}`;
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
  const { ticks, pieces, lines, tally, trial, exchange, opponent } = state;
  if (trial) return recapTrial(state, trial.splits);
  const pace = piecesPerSecond(pieces, ticks).toFixed(2);
  if (opponent) {
    const [mine, theirs] = [exchange, opponent.game.exchange].map((it) =>
      formatAttackRate(it?.attack, ticks),
    );
    return msg(
      str`Attack/min ${mine} · Opponent ${theirs} · Pieces/s ${pace} · Quads ${tally.quads} · Spins ${tally.spins}`,
    );
  }
  return msg(
    str`Lines ${lines} · ${formatTicks(ticks, 2)} · Pieces/s ${pace} · Quads ${tally.quads} · Spins ${tally.spins} · Combo ${tally.combo}`,
  );
}

function nameEnding({ ending, opponent }: State): string | undefined {
  if (opponent) return OUTCOME_NAMES[ending === 'goal' ? 'won' : 'lost']();
  return ending === 'goal' ? msg('Finished!') : ending === 'time' ? msg('Time’s up') : undefined;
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
  nameEnding,
  canBeRaced: ({ mode }) => mode !== 'versus',
  recap,
  timing: {
    formatTime: (ticks) => formatTicks(ticks, 2),
    formatGap: (ticks) => msg(str`${formatSeconds(ticks)} s`),
    formatProgress: (lines) => (lines === 1 ? msg('1 line') : msg(str`${lines} lines`)),
  },
  foldsAttempts: true,
  canBeWon: (category) => category !== 'rising' && category !== 'zen',
  figures: (statistics, { top }) => [
    ...(isTimedCategory(statistics.category) ? bestTime(statistics, top[0]?.facts['ticks']) : []),
    { label: msg('Pieces a second'), text: speedOf(statistics.games).toFixed(2) },
    { label: msg('Lines'), text: String(sum(statistics.games, ({ state }) => state.lines)) },
    { label: msg('Quads'), text: String(sum(statistics.games, ({ state }) => state.tally.quads)) },
  ],
  charts: ({ finished, category }) => [
    ...timeChart(finished, lengthNamed(category)),
    ...attackChart(finished),
    trend(msg('Pieces a second'), finished, (game) => speedOf([game]), 2),
  ],
};
