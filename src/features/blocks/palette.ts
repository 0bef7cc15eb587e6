import type { PieceType } from '../../games/blocks/pieces';

/** The field is dark in every theme, so one palette keeps its contrast everywhere. */
export const WELL_COLOUR = '#112244';
export const RUBBLE_COLOUR = '#67a';

/** Each piece's colour, and the mark (a stroke on a 24-unit grid) that tells it apart without. */
export const PALETTE: Record<PieceType, { readonly colour: string; readonly mark: string }> = {
  I: { colour: '#fc4', mark: 'M8 12h8' },
  O: { colour: '#f66', mark: 'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8' },
  T: { colour: '#fff', mark: 'M12 8l4.4 7.5H7.6z' },
  S: { colour: '#48f', mark: 'm8.5 15.5 7-7' },
  Z: { colour: '#adf', mark: 'm8.7 8.7 6.6 6.6m0-6.6-6.6 6.6' },
  J: { colour: '#fba', mark: 'M8.5 8.5h7v7h-7z' },
  L: { colour: '#3cb', mark: 'M12 8v8M8 12h8' },
};
