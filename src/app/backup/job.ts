/** Long work reports how far it is, from 0 to 1, and stops if `signal` aborts while it still can. */
export interface Job {
  readonly signal: AbortSignal;
  readonly progress: (done: number) => void;
}

/** How an export or an import went. */
export interface JobReport {
  readonly text: () => string;
  readonly failed?: boolean;
  /** Opens the game, when the file held just one. */
  readonly link?: string | undefined;
  /** What can be done next. */
  readonly offers?: readonly Offer[];
}

export interface Offer {
  readonly label: () => string;
  readonly run: (job: Job) => Promise<JobReport>;
}
