import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { GameStore } from '../../engine/store';
import { DIRECTIONS } from '../../games/2048/board';
import type { Game2048 } from '../../games/2048/rules';
import { isForGame } from '../../input/keys';
import { AppElement, withBaseStyles } from '../app-element';
import { Observer, whileConnected } from '../controllers';
import { icon } from '../icons';
import { ARROWS, PLAY, STOP } from '../more-icons';
import styles from './coach-bar.css?inline';
import { openComparison } from './comparison';
import { type AutoplayView, type CoachView, desk, type Hint } from './desk';
import { isCoachKey } from './keys';
import { explainFailure, formatRisk, nameBestMove, SPEED_NAMES } from './words';

function renderMoves({ moves, source }: Hint): TemplateResult {
  return html`
    <button class="moves" aria-label=${msg('Compare moves')} @click=${openComparison}>
      ${DIRECTIONS.map((direction) => {
        const move = moves.find((it) => it.direction === direction);
        const rank = move === moves[0] ? 'best' : move ? '' : 'blocked';
        return html`<span class="move ${rank}" style="--share:${move?.value ?? 0}">
          ${icon(ARROWS[direction])}${move ? formatRisk(move.risk) : nothing}
        </span>`;
      })}
      <small>${msg(str`Risk of each move · ${source.name()}`)}</small>
    </button>
  `;
}

function renderProgress({ isRunning, speed, hasWon, source }: AutoplayView): TemplateResult {
  const name = SPEED_NAMES[speed]();
  const title = isRunning ? msg('Playing') : msg('Stopped');
  return html`
    <p><strong>${hasWon ? msg('You win!') : title}</strong>${source?.name()}</p>
    <button
      data-steers
      class="speed"
      aria-label=${msg(str`Speed: ${name}`)}
      @click=${() => desk.commands.publish('changeSpeed')}
    >
      ${name}
    </button>
  `;
}

function renderView(view: CoachView): TemplateResult {
  if (view.type === 'hint') return renderMoves(view.hint);
  if (view.type === 'autoplay') return renderProgress(view);
  return view.type === 'failed'
    ? html`<p role="alert">${explainFailure()}</p>`
    : html`<p>${msg('Thinking…')}</p>`;
}

function announcementOf(view: CoachView | undefined): string {
  if (view?.type === 'autoplay')
    return view.isRunning ? msg('Autoplay is on. Any input stops it.') : msg('Autoplay is off.');
  const best = view?.type === 'hint' && view.hint.moves[0];
  return best ? nameBestMove(best.direction) : '';
}

/** Shows a hint or autoplay's controls in place of its content, and hears the coach's keys. */
@customElement('coach-bar')
export class CoachBar extends AppElement {
  static override styles = withBaseStyles(styles);

  @property({ attribute: false }) store!: GameStore<Game2048>;

  constructor() {
    super();
    new Observer(this, () => desk);
    whileConnected(this, (signal) => {
      addEventListener('keydown', (event) => this.onKey(event), { signal });
      // Defined after it is put on the page, it gets its properties only with its first update.
      void this.updateComplete.then(() => {
        if (!signal.aborted) desk.sittings.publish({ store: this.store, signal });
      });
    });
  }

  protected override render(): TemplateResult {
    const { view } = desk;
    const isRunning = view?.type === 'autoplay' && view.isRunning;
    return html`
      <span class="visually-hidden" aria-live="polite">${announcementOf(view)}</span>
      <slot ?hidden=${view !== undefined}></slot>
      ${
        view
          ? html`<div class="line">
              ${renderView(view)}
              <button
                data-steers
                class="toggle"
                @click=${() => desk.commands.publish('toggleAutoplay')}
              >
                ${icon(isRunning ? STOP : PLAY)}${isRunning ? msg('Stop') : msg('Autoplay')}
              </button>
            </div>`
          : nothing
      }
    `;
  }

  private onKey(event: KeyboardEvent): void {
    if (isCoachKey(event, 'hint')) desk.commands.publish('toggleHint');
    else if (isCoachKey(event, 'autoplay')) desk.commands.publish('toggleAutoplay');
    else if (event.key === 'Escape' && isForGame(event)) desk.commands.publish('dismiss');
  }
}
