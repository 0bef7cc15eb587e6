import { type Remote, wrap } from 'comlink';
import type { Side } from './network/range';
import type { Service } from './service';
import { loadWeights } from './weights/store';

/** How long a question waits for weights on their way, before the heuristic answers it. */
const PATIENCE_MS = 500;
const RETRY_MS = 15_000;

interface Attempt {
  /** Settles once the worker has the weights or their problem. */
  readonly done: Promise<void>;
  /** The same, or sooner if patience runs out. */
  readonly worthWaiting: Promise<void>;
  failedAt?: number;
}

/** One running worker, and the weights that it has been given. */
export class Connection {
  readonly service: Remote<Service>;
  /** The worker could not start, or has crashed. */
  isBroken = false;
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  private readonly attempts = new Map<Side, Attempt>();

  constructor(
    private readonly events: { readonly broke: () => void; readonly settled: () => void },
  ) {
    this.service = wrap(this.worker);
    this.worker.addEventListener('error', () => {
      this.isBroken = true;
      this.worker.terminate();
      events.broke();
    });
  }

  /** Starts loading a network if need be. A failure is tried again when `asked`, or after a while. */
  load(side: Side, asked = false): Attempt {
    const last = this.attempts.get(side);
    if (
      last &&
      (last.failedAt === undefined || (!asked && Date.now() - last.failedAt < RETRY_MS))
    ) {
      return last;
    }
    const done = loadWeights(side, asked).then((file) => {
      // Messages keep their order, so later questions wait for the worker to decode this.
      void this.service.install(side, file);
      if (!file.ok) attempt.failedAt = Date.now();
      this.events.settled();
    });
    const patience = new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS);
      void done.then(() => clearTimeout(timer));
    });
    const attempt: Attempt = { done, worthWaiting: Promise.race([done, patience]) };
    this.attempts.set(side, attempt);
    return attempt;
  }
}
