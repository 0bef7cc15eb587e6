import { html } from 'lit';
import { type Outline, type Statistics, sum } from '../../engine/statistics';
import type { Mode } from '../../games/blocks/modes';
import { profileBlocks } from '../../games/blocks/profile';
import type { GameBlocks } from '../../games/blocks/rules';
import type { State } from '../../games/blocks/state';
import { TICKS_PER_SECOND } from '../../games/blocks/timing';
import type { Spin } from '../../games/blocks/turning';
import { msg, str } from '../../i18n/words';
import { type Figure, trend } from '../../ui/chart';
import type { GameViews } from '../../ui/game-views';
import './blocks-board';
import { drawBoard } from './board-picture';
import { notateReplay } from './replay-fumen';
import { renderThumbnail } from './thumbnail';
import { formatTicks, MODE_NAMES, nameFeat } from './words';

type Games = readonly Outline<GameBlocks>[];

function piecesPerSecond(games: Games): number {
  const ticks = sum(games, ({ state }) => state.ticks);
  return (sum(games, ({ state }) => state.pieces) * TICKS_PER_SECOND) / Math.max(ticks, 1);
}

function completedSprints(games: Games): Games {
  return games.filter(({ state, summary }) => state.mode === 'sprint' && summary.won);
}

/** The record may be of a game that has been deleted. */
function bestTime({ unaided }: Statistics<GameBlocks>, record: number | undefined): Figure[] {
  const ticks = completedSprints(unaided).reduce(
    (best, it) => Math.min(best, it.state.ticks),
    record ?? Infinity,
  );
  return [{ label: msg('Best time'), text: ticks < Infinity ? formatTicks(ticks, 2) : '–' }];
}

function recap({ ticks, pieces, lines, tally }: State): string {
  const pace = ((pieces * TICKS_PER_SECOND) / Math.max(ticks, 1)).toFixed(2);
  return msg(
    str`Lines ${lines} · ${formatTicks(ticks, 2)} · Pieces/s ${pace} · Quads ${tally.quads} · Spins ${tally.spins} · Combo ${tally.combo}`,
  );
}

export const views: GameViews<GameBlocks> = {
  profile: profileBlocks,
  name: () => msg('Blocks'),
  categoryName: (mode) => MODE_NAMES[mode as Mode](),
  renderBoard: (store) => html`<blocks-board readonly .store=${store}></blocks-board>`,
  renderThumbnail,
  describe: ({ facts: { lines, level, ticks = 0 } }) =>
    msg(str`Lines ${lines} · Level ${level} · ${formatTicks(ticks, 2)}`),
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
    formatGap: (ticks) => msg(str`${(ticks / TICKS_PER_SECOND).toFixed(2)} s`),
    formatProgress: (lines) => (lines === 1 ? msg('1 line') : msg(str`${lines} lines`)),
  },
  canBeWon: (category) => category !== 'rising' && category !== 'zen',
  figures: (statistics, { top }) => [
    ...(statistics.category === 'sprint' ? bestTime(statistics, top[0]?.facts['ticks']) : []),
    { label: msg('Pieces a second'), text: piecesPerSecond(statistics.games).toFixed(2) },
    { label: msg('Lines'), text: String(sum(statistics.games, ({ state }) => state.lines)) },
    { label: msg('Quads'), text: String(sum(statistics.games, ({ state }) => state.tally.quads)) },
  ],
  charts: ({ finished }) => [
    trend(
      msg('Seconds for 40 lines'),
      completedSprints(finished),
      ({ state }) => state.ticks / TICKS_PER_SECOND,
      1,
    ),
    trend(msg('Pieces a second'), finished, (game) => piecesPerSecond([game]), 2),
  ],
};
