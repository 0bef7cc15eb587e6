import type { GameModule } from '../../app/game-module';
import type { GameBlocks } from '../../games/blocks/rules';
import { msg } from '../../i18n/words';

/** None of it but its name is in the first load. */
export const blocks: GameModule<GameBlocks> = {
  id: 'blocks',
  name: () => msg('Blocks'),
  loadPlay: () => import('./play').then((it) => it.play),
  loadViews: () => import('./views').then((it) => it.views),
  loadEditor: () => import('./editor').then((it) => it.editor),
  loadGuide: () => import('./guide').then((it) => it.guide),
  loadReader: () => import('./reader').then((it) => it.reader),
  loadReviewer: () => import('./review/reviewer').then((it) => it.reviewer),
  loadDrills: () => import('./drills/drills').then((it) => it.drills),
  loadPuzzle: () => import('./puzzle').then((it) => it.setPuzzle),
};
