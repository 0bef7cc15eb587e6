/** A gold tile in a denim pocket, as paths on a grid of 20 by 24. public/icon.svg has the same. */
export const MARK = {
  tile: 'm3 11 2-9q.5-2 2.5-1.5l9 2q2 .5 1.5 2.5l-1.5 6',
  pocket: 'M0 10h20v9l-10 5-10-5',
  seam: 'M2.5 12v5.5L10 21l7.5-3.5V12',
} as const;
