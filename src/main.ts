import type { GameModule } from './app/game-module';
import { type LazyRoutes, startApp } from './app/start';
import { game2048 } from './features/2048/module';
import { blocks } from './features/blocks/module';

/** In the order of their tabs. Each is also the route of its own id. */
const GAMES: readonly GameModule[] = [
  // The first is the one that a first visit opens.
  game2048,
  blocks,
];

const ROUTES: LazyRoutes = {
  daily: () => import('./features/daily/route'),
  drill: () => import('./features/learn/drill-route'),
  edit: () => import('./features/editor/route'),
  games: () => import('./features/my-games/games-page'),
  help: () => import('./features/help/help-page'),
  learn: () => import('./features/learn/route'),
  puzzle: () => import('./features/puzzle/route'),
  replay: () => import('./features/replays/replay-route'),
  review: () => import('./features/review/route'),
  settings: () => import('./features/settings/settings-page'),
  share: () => import('./features/replays/share-route'),
  stats: () => import('./features/stats/route'),
};

void startApp(GAMES, ROUTES, '#/2048?size=4x4');
