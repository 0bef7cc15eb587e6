/** @deprecated Use `GameSession`. */
export type { GameSession as Table } from './game-session';
