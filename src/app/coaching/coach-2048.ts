import { RISK_MOVES } from '../../coach/advice';
import { coach } from '../../coach/client';
import { allowsAssistance } from '../../engine/history';
import type { Change, GameStore } from '../../engine/store';
import type { Game2048 } from '../../games/2048/rules';
import '../../ui/coaching/coach-bar';
import { type AutoplayView, desk, type Sitting, type Speed, SPEEDS } from '../../ui/coaching/desk';
import '../../ui/coaching/hint-arrow';
import '../../ui/coaching/hint-button';
import { listenForInterruptions } from '../../ui/coaching/interruptions';
import { unattended } from '../../ui/cues';
import { Autoplay } from './autoplay';
import { sourceOf } from './sources';
import { noteOwnMove } from './takeovers';
import { offerWayBack } from './way-back';

/** Hints and autoplay for the game of 2048 on screen. It does one of them at a time. */
class Coach2048 {
  private store: GameStore<Game2048> | undefined;
  private speed: Speed = 'normal';
  private task: AbortController | undefined;
  private autoplay: Autoplay | undefined;

  constructor() {
    desk.sittings.subscribe((sitting) => this.sit(sitting));
    desk.commands.subscribe((command) => this[command]());
    coach.upgrades.subscribe(() => this.refreshHint());
  }

  toggleHint(): void {
    if (desk.view?.type === 'hint') this.dismiss();
    else void this.askForHint();
  }

  toggleAutoplay(): void {
    if (this.autoplay) this.stopAutoplay();
    else void this.startAutoplay();
  }

  changeSpeed(): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + 1] ?? SPEEDS[0];
    this.amendAutoplay({ speed: this.speed });
  }

  dismiss(): void {
    this.endTask();
    desk.show(undefined);
  }

  async startAutoplay(speed = this.speed): Promise<void> {
    const store = this.coachable();
    if (!store) return;
    const signal = this.beginTask();
    const wasWon = store.state.won;
    this.speed = speed;
    this.autoplay = new Autoplay(store, () => this.speed, signal);
    desk.show({ type: 'autoplay', isRunning: true, speed, hasWon: false, source: undefined });
    unattended.publish(true);
    listenForInterruptions(() => this.stopAutoplay(), signal);
    if (signal.aborted) return;

    const outcome = await this.autoplay.play((engine) => {
      const source = sourceOf(engine, store.state, () => {});
      this.amendAutoplay({ source, hasWon: store.state.won && !wasWon });
    });
    if (signal.aborted) return;
    this.endTask();
    desk.show(outcome === 'failed' ? { type: 'failed' } : undefined);
  }

  private stopAutoplay(): void {
    this.endTask();
    this.amendAutoplay({ isRunning: false, hasWon: false });
  }

  private amendAutoplay(changes: Partial<AutoplayView>): void {
    if (desk.view?.type === 'autoplay') desk.show({ ...desk.view, ...changes });
  }

  private async askForHint(): Promise<void> {
    const store = this.coachable();
    if (!store) return;
    const signal = this.beginTask();
    if (!desk.hint) desk.show({ type: 'thinking' });
    const answer = await coach.advise(store.state, signal);
    if (signal.aborted) return;
    if (!answer.ok) return desk.show(answer.problem === 'failed' ? { type: 'failed' } : undefined);

    // Only now: a hint that never came has helped nobody.
    if (!store.run.info.assisted) store.annotate({ assisted: true });
    const { moves, engine } = answer.value;
    const source = sourceOf(engine, store.state, () => this.refreshHint());
    desk.show({ type: 'hint', hint: { moves, riskMoves: RISK_MOVES, source } });
  }

  /** An answer that is still on its way was asked for without the new weights too. */
  private refreshHint(): void {
    if (desk.hint || desk.view?.type === 'thinking') void this.askForHint();
  }

  private coachable(): GameStore<Game2048> | undefined {
    const { store } = this;
    return store && allowsAssistance(store.run) && !store.run.summary.over ? store : undefined;
  }

  private beginTask(): AbortSignal {
    this.endTask();
    return (this.task = new AbortController()).signal;
  }

  private endTask(): void {
    this.task?.abort();
    if (this.autoplay) unattended.publish(false);
    this.autoplay = undefined;
  }

  private sit(sitting: Sitting): void {
    const { store, signal } = sitting;
    this.store = store;
    const unsubscribe = store.subscribe((change) => this.onChange(store, change));
    offerWayBack(sitting);
    signal.addEventListener('abort', () => {
      unsubscribe();
      this.dismiss();
      this.store = undefined;
    });
  }

  private onChange({ run }: GameStore<Game2048>, { cause }: Change<Game2048>): void {
    if (cause === 'info' || cause === 'blocked' || this.autoplay?.isMoving) return;
    if (cause === 'play') noteOwnMove({ info: run.info, cursor: run.cursor - 1 });
    this.dismiss();
  }
}

export const coach2048 = new Coach2048();
