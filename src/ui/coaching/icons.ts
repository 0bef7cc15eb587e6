import type { Direction } from '../../games/2048/board';

export const BULB = 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4';
export const STOP = 'M7 7h10v10H7z';
export const ARROWS: Record<Direction, string> = {
  left: 'M19 12H5m6-6-6 6 6 6',
  up: 'M12 19V5m-6 6 6-6 6 6',
  right: 'M5 12h14m-6-6 6 6-6 6',
  down: 'M12 5v14m-6-6 6 6 6-6',
};
