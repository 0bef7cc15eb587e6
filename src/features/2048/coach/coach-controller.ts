import { noteOwnMove } from '../../../app/coaching/takeovers';
import { RISK_MOVES } from '../../../coach/advice';
import type { Coach } from '../../../coach/client';
import { allowsAssistance } from '../../../engine/history';
import { Observable } from '../../../engine/observable';
import { canSetRecord } from '../../../engine/standing';
import { type Change, type GameStore, isStep } from '../../../engine/store';
import type { Game2048 } from '../../../games/2048/rules';
import type { WakeLock } from '../../../platform/wake-lock';
import { autoplay } from './autoplay';
import type { AutoplayView, CoachView, Hint, Speed } from './coach-view';
import { sourceOf } from './sources';

interface Helpers {
  readonly coach: Pick<Coach, 'advise' | 'plan' | 'download' | 'upgrades'>;
  readonly wakeLock: Pick<WakeLock, 'keepAwake'>;
}

/** Hints and autoplay for a game of 2048, one at a time. It publishes when its `view` changes. */
export class CoachController extends Observable {
  view: CoachView | undefined;
  private speed: Speed = 'normal';
  private task: AbortController | undefined;
  private isAttached = false;
  private isAutoplaying = false;

  constructor(
    private readonly store: GameStore<Game2048>,
    private readonly helpers: Helpers,
    private readonly listenForInterruptions: (stop: () => void, signal: AbortSignal) => void,
  ) {
    super();
  }

  get hint(): Hint | undefined {
    return this.view?.type === 'hint' ? this.view.hint : undefined;
  }

  /** Whether a hint is on show or on its way, or has failed to come. */
  get isHinting(): boolean {
    return this.view !== undefined && this.view.type !== 'autoplay';
  }

  /** It works only while its game is on screen, which is until `signal` aborts. */
  attach(signal: AbortSignal): void {
    this.isAttached = true;
    const subscriptions = [
      this.store.subscribe((change) => this.onChange(change)),
      this.helpers.coach.upgrades.subscribe(() => this.refreshHint()),
    ];
    signal.addEventListener('abort', () => {
      for (const unsubscribe of subscriptions) unsubscribe();
      this.isAttached = false;
      this.dismiss();
    });
  }

  toggleHint(): void {
    if (this.hint) this.dismiss();
    else if (!this.warn()) void this.askForHint();
  }

  toggleAutoplay(): void {
    if (this.isAutoplaying) this.stopAutoplay();
    else if (!this.warn()) void this.startAutoplay();
  }

  chooseSpeed(speed: Speed): void {
    this.speed = speed;
    this.amendAutoplay({ speed });
  }

  dismiss(): void {
    this.endTask();
    this.show(undefined);
  }

  async startAutoplay(speed = this.speed): Promise<void> {
    if (!this.canCoach()) return;
    const { store } = this;
    const { coach, wakeLock } = this.helpers;
    const signal = this.beginTask();
    const wasWon = store.state.won;
    this.speed = speed;
    this.isAutoplaying = true;
    this.show({ type: 'autoplay', isRunning: true, speed, hasWon: false, source: undefined });
    wakeLock.keepAwake(true);
    this.listenForInterruptions(() => this.stopAutoplay(), signal);
    if (signal.aborted) return;

    const outcome = await autoplay(store, coach, {
      signal,
      speed: () => this.speed,
      onMoves: (engine) => {
        const source = sourceOf(coach, engine, store.state, () => {});
        this.amendAutoplay({ source, hasWon: store.state.won && !wasWon });
      },
    });
    if (signal.aborted) return;
    this.endTask();
    this.show(outcome === 'failed' ? { type: 'failed' } : undefined);
  }

  /** True if the player has yet to be told what help costs. Asking again is their consent. */
  private warn(): boolean {
    if (!this.canCoach() || !canSetRecord(this.store.run) || this.view) return false;
    this.show({ type: 'warning' });
    return true;
  }

  private stopAutoplay(): void {
    this.endTask();
    this.amendAutoplay({ isRunning: false, hasWon: false });
  }

  private amendAutoplay(changes: Partial<AutoplayView>): void {
    if (this.view?.type === 'autoplay') this.show({ ...this.view, ...changes });
  }

  private async askForHint(): Promise<void> {
    if (!this.canCoach()) return;
    const { store } = this;
    const { coach } = this.helpers;
    const signal = this.beginTask();
    if (!this.hint) this.show({ type: 'thinking' });
    const answer = await coach.advise(store.state, signal);
    if (signal.aborted) return;
    if (!answer.ok) return this.show(answer.problem === 'failed' ? { type: 'failed' } : undefined);

    // Only now: a hint that never came has helped nobody.
    if (!store.run.info.assisted) store.annotate({ assisted: true });
    const { moves, engine } = answer.value;
    const source = sourceOf(coach, engine, store.state, () => this.refreshHint());
    this.show({ type: 'hint', hint: { moves, riskMoves: RISK_MOVES, source } });
  }

  /** An answer that is still on its way was asked for before the download ended too. */
  private refreshHint(): void {
    if (this.hint || this.view?.type === 'thinking') void this.askForHint();
  }

  private canCoach(): boolean {
    const { run } = this.store;
    return this.isAttached && allowsAssistance(run) && !run.summary.over;
  }

  private beginTask(): AbortSignal {
    this.endTask();
    return (this.task = new AbortController()).signal;
  }

  private endTask(): void {
    this.task?.abort();
    if (this.isAutoplaying) this.helpers.wakeLock.keepAwake(false);
    this.isAutoplaying = false;
  }

  private show(view: CoachView | undefined): void {
    if (view === this.view) return;
    this.view = view;
    this.publish();
  }

  private onChange(change: Change<Game2048>): void {
    const isOwn = change.cause === 'rush' || (change.cause === 'play' && change.isAutoplay);
    if (isOwn || !isStep(change)) return;
    const { info, cursor } = this.store.run;
    if (change.cause === 'play') noteOwnMove({ info, cursor: cursor - 1 });
    this.dismiss();
  }
}
