import type { TemplateResult } from 'lit';
import type { Source } from './source-note';

export type Severity = 'blunder' | 'mistake' | 'inaccuracy';

export interface NamedMove {
  readonly icon: string;
  name(): string;
}

/** A costly move, and what to learn from it. */
export interface KeyMove {
  /** Its place among the review's values. */
  readonly index: number;
  /** The steps played before it. */
  readonly cursor: number;
  readonly played: NamedMove;
  readonly better: NamedMove;
  readonly severity: Severity;
  renderPosition(): TemplateResult;
  explain(): string;
}

/** What a game's coach makes of one game, for the review page. */
export interface GameReview {
  /** From 0 to 100, or null if no move could be graded. */
  readonly accuracy: number | null;
  readonly graded: number;
  readonly counts: Readonly<Record<Severity, number>>;
  readonly values: readonly number[];
  /** The number of the move that the first value comes before. */
  readonly firstMove: number;
  readonly keyMoves: readonly KeyMove[];
  /** Set when there was only risk to go on, from this move onwards. */
  readonly riskOnly: { readonly move: number; readonly source: Source } | null;
}
