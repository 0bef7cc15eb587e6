import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Services } from '../../app/services';
import type { GameSession } from '../../engine/game-session';
import { isContest } from '../../engine/run-info';
import type { GameStore } from '../../engine/store';
import { type Game2048, INPUT_OF } from '../../games/2048/rules';
import type { Direction } from '../../input/direction';
import { listenToGamepads } from '../../input/gamepad';
import '../../ui/contest-line';
import { Observer, whileConnected } from '../../ui/controllers';
import '../../ui/score-pop';
import './board-feedback';
import './board-speech';
import './coach/coach-bar';
import { CoachController } from './coach/coach-controller';
import './coach/hint-arrow';
import { listenForInterruptions } from './coach/interruptions';
import { offerUndoingAutoplay } from './coach/undo-autoplay';
import './direction-pad';
import './game-outcome';
import './key-legend';
import { openSizePicker } from './size-picker';
import { WinNotice } from './win-notice';

/** A session's coach outlasts its screen, and with it the speed that the player chose. */
const coaches = new WeakMap<GameSession<Game2048>, CoachController>();

/** One move for each push of the D-pad or the stick. Start begins again only once a game is over. */
function playByGamepad(session: GameSession<Game2048>, signal: AbortSignal): void {
  const { store } = session;
  listenToGamepads((button, isDown) => {
    if (!isDown) return;
    const direction = button.replace('stick-', '');
    if (direction in INPUT_OF) store.play(INPUT_OF[direction as Direction]);
    else if (button === 'east' || button === 'leftBumper') store.undo();
    else if (button === 'rightBumper') store.redo();
    else if (button === 'start' && store.run.summary.over) session.newGame();
  }, signal);
}

/** The parts of the screen that can wait: it attaches their controllers, and renders their elements. */
export class Extras {
  readonly coach: CoachController;
  private readonly store: GameStore<Game2048>;
  private readonly win: WinNotice;

  constructor(
    screen: ReactiveControllerHost,
    session: GameSession<Game2048>,
    private readonly services: Services,
  ) {
    this.store = session.store;
    this.win = new WinNotice(screen, this.store);
    this.coach =
      coaches.get(session) ?? new CoachController(this.store, services, listenForInterruptions);
    coaches.set(session, this.coach);
    new Observer(screen, () => this.coach);
    whileConnected(screen, (signal) => {
      this.coach.attach(signal);
      offerUndoingAutoplay(this.store, services.notices, signal);
      playByGamepad(session, signal);
    });
  }

  chooseSize(): void {
    openSizePicker(this.services.router, this.store.state);
  }

  renderScorePop(): TemplateResult {
    return html`<score-pop .store=${this.store} .cues=${this.services.cues}></score-pop>`;
  }

  /** Whether it has something for the status line. */
  get hasStatus(): boolean {
    return this.status !== undefined;
  }

  private get status(): 'coach' | 'outcome' | 'contest' | undefined {
    const { info, summary } = this.store.run;
    if (this.coach.view) return 'coach';
    if (this.win.wonAt !== undefined) return 'outcome';
    if (isContest(info)) return 'contest';
    return summary.over ? 'outcome' : undefined;
  }

  renderStatus(): TemplateResult {
    const { store, status, win, services } = this;
    return html`
      <coach-bar .coach=${this.coach} .router=${services.router}></coach-bar>
      <game-outcome
        .store=${store}
        .win=${win}
        .wonAt=${win.wonAt}
        .isShown=${status === 'outcome'}
      ></game-outcome>
      ${status === 'contest' ? html`<contest-line .store=${store} .games=${services.games}></contest-line>` : undefined}
    `;
  }

  renderOverBoard(): TemplateResult {
    return html`<board-feedback .store=${this.store} .cues=${this.services.cues}></board-feedback
      ><hint-arrow .direction=${this.coach.hint?.moves[0]?.direction}></hint-arrow>`;
  }

  renderSpeech(): TemplateResult {
    return html`<board-speech .store=${this.store}></board-speech>`;
  }

  renderDirectionPad(): TemplateResult {
    return html`<direction-pad .store=${this.store}></direction-pad>`;
  }

  renderKeyLegend(): TemplateResult {
    return html`<key-legend .store=${this.store}></key-legend>`;
  }
}
