import { CLEAR_TICKS, LAST_LEVEL, TICKS_PER_SECOND } from './timing';

/** The modes that start from an empty field. */
export const REGULAR_MODES = ['marathon', 'sprint', 'ultra', 'rising', 'zen'] as const;
export const MODES = [...REGULAR_MODES, 'practice'] as const;
export const HIGHEST_START_LEVEL = 15;

export type RegularMode = (typeof REGULAR_MODES)[number];
export type Mode = (typeof MODES)[number];

interface ModeRules {
  /** No gravity, no automatic lock and no records; pieces can be taken back. */
  readonly relaxed: boolean;
  readonly clearTicks: number;
  readonly lastLevel: number;
  /** The lines that win. */
  readonly goal?: number;
  readonly endsAtGoal?: boolean;
  readonly timeLimit?: number;
}

const STANDARD: ModeRules = { relaxed: false, clearTicks: CLEAR_TICKS, lastLevel: LAST_LEVEL };

export const MODE_RULES: Record<Mode, ModeRules> = {
  marathon: { ...STANDARD, goal: 150 },
  sprint: { ...STANDARD, goal: 40, endsAtGoal: true, clearTicks: 0 },
  ultra: { ...STANDARD, timeLimit: 120 * TICKS_PER_SECOND },
  rising: STANDARD,
  zen: { ...STANDARD, relaxed: true },
  practice: { ...STANDARD, relaxed: true, lastLevel: 1 },
};
