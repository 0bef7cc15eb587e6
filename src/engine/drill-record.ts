import * as v from 'valibot';
import { countSchema } from './rules';

/** A success rate is of this many attempts at most: the latest. */
export const ATTEMPTS_KEPT = 50;

const attemptSchema = v.object({ at: countSchema, turns: countSchema, isSolved: v.boolean() });

/** What is remembered of one drill. */
export const drillRecordSchema = v.object({
  /** When the drill was set for the player, or else first tried. */
  addedAt: countSchema,
  /** When it was first solved, and in how few turns it has been. */
  solved: v.optional(v.object({ at: countSchema, turns: countSchema })),
  /** Oldest first. */
  attempts: v.array(attemptSchema),
});

export type Attempt = v.InferOutput<typeof attemptSchema>;
export type DrillRecord = v.InferOutput<typeof drillRecordSchema>;

function inOrder(a: Attempt, b: Attempt): number {
  return a.at - b.at || a.turns - b.turns || Number(a.isSolved) - Number(b.isSolved);
}

export function recordOfAttempt(attempt: Attempt): DrillRecord {
  const { at, turns, isSolved } = attempt;
  return { addedAt: at, ...(isSolved && { solved: { at, turns } }), attempts: [attempt] };
}

/** Order and repetition make no difference, so no tab or backup can unsolve a drill or count twice. */
export function mergeDrillRecords(a: DrillRecord, b: DrillRecord = a): DrillRecord {
  const solutions = [a, b].flatMap(({ solved }) => solved ?? []);
  const least = (key: 'at' | 'turns'): number => Math.min(...solutions.map((it) => it[key]));
  const attempts = [...a.attempts, ...b.attempts].sort(inOrder).filter((attempt, index, all) => {
    const next = all[index + 1];
    return !next || inOrder(attempt, next) !== 0;
  });
  return {
    addedAt: Math.min(a.addedAt, b.addedAt),
    ...(solutions.length > 0 && { solved: { at: least('at'), turns: least('turns') } }),
    attempts: attempts.slice(-ATTEMPTS_KEPT),
  };
}
