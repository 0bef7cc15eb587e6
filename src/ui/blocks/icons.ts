import type { Action } from '../../input/piece-actions';
import { ARROWS } from '../more-icons';

export const ACTION_ICONS: Record<Action, string> = {
  left: ARROWS.left,
  right: ARROWS.right,
  softDrop: ARROWS.down,
  hardDrop: 'm6 4 6 5 6-5M6 10l6 5 6-5M5 20h14',
  clockwise: 'M19.5 14a8 8 0 1 1-1.5-7l2 2.5M20 4v5.5h-5.5',
  anticlockwise: 'M4.5 14A8 8 0 1 0 6 7L4 9.5M4 4v5.5h5.5',
  hold: 'M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4',
  lower: 'M12 3v9m-4-4 4 4 4-4M4 16h16v4H4z',
  pause: 'M8 5v14m8-14v14',
};

export const PIECE = 'M3 12h18v6H3zm6 6V6h6v12';
export const TROPHY = 'M7 4h10v6a5 5 0 0 1-10 0zm0 2H4q0 5 3 5m10-5h3q0 5-3 5m-5 4v5m-4 0h8';
export const SLIDERS = 'M4 7h8m4 0h4M4 17h4m4 0h8M14 4v6m-4 4v6';
