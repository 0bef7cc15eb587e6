import { fail, ok, type Result } from './result';
import type { Game, Step } from './rules';
import type { Run } from './run';

/** The most steps that a replay may have. */
export const LONGEST_RUN = 5_000_000;
const SLICE = 500;

export type RebuildProblem =
  | { readonly code: 'too-many-steps'; readonly limit: number }
  /** `step` counts from 1. */
  | { readonly code: 'illegal-step'; readonly step: number };

/**
 * Plays `inputs` into a new run, which proves them legal and recomputes everything else. It awaits
 * `pause` between slices: that is where to report progress, yield to the page, or cancel by throwing.
 */
export async function rebuild<G extends Game>(
  run: Run<G>,
  inputs: string,
  pause?: (stepsDone: number) => unknown,
  onStep?: (step: Step<G>) => void,
  limit = LONGEST_RUN,
): Promise<Result<Run<G>, RebuildProblem>> {
  if (inputs.length > limit) return fail({ code: 'too-many-steps', limit });
  for (let done = 0; done < inputs.length; done++) {
    if (done % SLICE === 0) await pause?.(done);
    const input = inputs.charAt(done);
    const step = run.rules.inputs.includes(input) && run.play(input);
    if (!step) return fail({ code: 'illegal-step', step: done + 1 });
    onStep?.(step);
  }
  return ok(run);
}
