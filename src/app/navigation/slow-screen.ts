import { html, type TemplateResult } from 'lit';
import { explainReplayProblem, type ReplayTrouble } from '../../i18n/replay-problems';
import { breather } from '../../platform/breathe';
import { ProgressPage } from '../../ui/replays/progress-page';
import { refuse } from './route';

/** Work that ends sooner than this is not worth a flash of progress. */
const PATIENCE_MS = 200;

/** Reports the share of the work that is done, and lets the page draw. It throws if cancelled. */
export type Progress = (done: number) => Promise<void>;

export function refuseReplay(problem: ReplayTrouble): Promise<TemplateResult> {
  return refuse(() => explainReplayProblem(problem));
}

/** The screen that `work` prepares, with progress shown meanwhile. Leaving cancels the work. */
export async function withProgress(
  signal: AbortSignal,
  heading: () => string,
  work: (progress: Progress) => Promise<TemplateResult>,
  back = '#/',
): Promise<TemplateResult> {
  const page = Object.assign(new ProgressPage(), { heading, back });
  const standIn = html`${page}`;
  const breathe = breather(signal);
  const ready = work((done) => {
    page.done = Math.floor(done * 100) / 100;
    return breathe();
  }).then(
    (screen) => (page.screen = screen),
    (error: unknown) => {
      if (signal.aborted) return standIn;
      throw error;
    },
  );
  const late = new Promise<TemplateResult>((resolve) =>
    setTimeout(() => resolve(standIn), PATIENCE_MS),
  );
  const screen = await Promise.race([ready, late]);
  // Racing marks a failure as handled, and one that comes after the stand-in must still be heard.
  ready.catch(reportError);
  return screen;
}
