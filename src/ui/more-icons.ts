// Apart from icons.ts, so that they stay out of the first load.
export const BACK = 'm14 5-7 7 7 7';
export const FORWARD = 'm10 6 6 6-6 6';
export const CLOSE = 'M6 6l12 12M18 6 6 18';
export const HELP =
  'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7m0 3.2v.1';
export const SHARE = 'M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3';
export const UPLOAD = 'M12 15V4M7 8l5-5 5 5M5 20h14';
export const ARROWS = {
  left: 'M19 12H5m6-6-6 6 6 6',
  up: 'M12 19V5m-6 6 6-6 6 6',
  right: 'M5 12h14m-6-6 6 6-6 6',
  down: 'M12 5v14m-6-6 6 6 6-6',
};
