import { html } from 'lit';
import type { GameDrills } from '../../../app/drills/exercise';
import type { Game2048 } from '../../../games/2048/rules';
import './drill-board';

export const drills: GameDrills<Game2048> = {
  renderBoard: (store, parts) => html`<drill-board .store=${store} .parts=${parts}></drill-board>`,
};
