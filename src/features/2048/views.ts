import { html } from 'lit';
import { groupBy, type Statistics } from '../../engine/statistics';
import { profile2048 } from '../../games/2048/profile';
import { type Game2048, topTile } from '../../games/2048/rules';
import { msg, str } from '../../i18n/words';
import type { Bar } from '../../ui/chart';
import type { GameViews } from '../../ui/game-views';
import { drawBoard } from './board-picture';
import './board-thumbnail';
import './game-board';

/** Smaller tiles come within the first few moves of every game. */
const FIRST_NOTABLE_TILE = 64;

function topTiles({ finished }: Statistics<Game2048>): Bar[] {
  return [...groupBy(finished, ({ state }) => topTile(state))]
    .sort(([a], [b]) => b - a)
    .map(([tile, games]) => ({ label: String(tile), value: games.length }));
}

function fewestMoves({ unaided }: Statistics<Game2048>): Bar[] {
  const fewest = new Map<number, number>();
  for (const { tile, move } of unaided.flatMap(({ state }) => state.milestones)) {
    if (tile >= FIRST_NOTABLE_TILE) fewest.set(tile, Math.min(move, fewest.get(tile) ?? move));
  }
  return [...fewest]
    .sort(([a], [b]) => b - a)
    .map(([tile, value]) => ({ label: String(tile), value }));
}

export const views: GameViews<Game2048> = {
  profile: profile2048,
  name: () => '2048',
  categoryName: (size) => size.replace('x', '×'),
  renderBoard: (store) => html`<game-board readonly .store=${store}></game-board>`,
  renderThumbnail: (state) => html`<board-thumbnail .board=${state}></board-thumbnail>`,
  drawBoard,
  describe: ({ facts }) => msg(str`Top tile ${facts['topTile']} · Moves ${facts['moves']}`),
  moment: ({ moves }) => msg(str`Move ${moves}`),
  nameMilestone: ({ value }) => ({ short: String(value), full: msg(str`First ${value} tile`) }),
  figures: ({ games }) => [
    {
      label: msg('Top tile'),
      text: String(games.reduce((top, it) => Math.max(top, topTile(it.state)), 0)),
    },
  ],
  charts: (statistics) => [
    {
      type: 'bars',
      title: msg('Top tile of finished games'),
      columns: [msg('Tile'), msg('Games')],
      bars: topTiles(statistics),
    },
    {
      type: 'bars',
      title: msg('Fewest moves to each tile, unassisted'),
      columns: [msg('Tile'), msg('Moves')],
      bars: fewestMoves(statistics),
    },
  ],
};
