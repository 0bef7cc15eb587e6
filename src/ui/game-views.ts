import type { TemplateResult } from 'lit';
import type { Milestone, Profile } from '../engine/profile';
import type { Records } from '../engine/records';
import type { Game, Summary } from '../engine/rules';
import type { Statistics } from '../engine/statistics';
import type { GameStore } from '../engine/store';
import type { Chart, Figure } from './chart';

export interface Standing {
  /** Above 0 when the player is ahead. */
  readonly lead: number;
  readonly text: string;
}

/** How one game is shown and worded on the screens that all games share. */
export interface GameViews<G extends Game = Game> {
  readonly profile: Profile<G>;
  name(): string;
  categoryName(category: string): string;
  /** A board that is only watched. */
  renderBoard(store: GameStore<G>): TemplateResult;
  /** A square picture, for the eye only. */
  renderThumbnail(state: G['state']): TemplateResult;
  /** What a game achieved besides its score, in one line. */
  describe(summary: Summary): string;
  /** How far a game has come: its move, or its time. */
  moment(state: G['state']): string;
  /** The short form goes on the scrubber. */
  nameMilestone(milestone: Milestone): { readonly short: string; readonly full: string };
  /** How a race stands against a rival at the same moment, where it is not decided by score. */
  race?(mine: G['state'], theirs: G['state']): Standing | undefined;
  /** False for a size or mode that can only be lost, where a win rate would say nothing. */
  canBeWon?(category: string): boolean;
  figures(statistics: Statistics<G>, records: Records): Figure[];
  charts(statistics: Statistics<G>): Chart[];
}
