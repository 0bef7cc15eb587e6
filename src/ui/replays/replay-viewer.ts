import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Film } from '../../engine/replay/film';
import type { Game } from '../../engine/rules';
import { GameStore } from '../../engine/store';
import { isChord } from '../../input/keys';
import { isWithin } from '../../input/targets';
import { AppElement, withBaseStyles } from '../app-element';
import { Observer, whileConnected } from '../controllers';
import { icon } from '../icons';
import type { Look } from '../look';
import { BACK, FLAG, FORWARD, PAUSE, PLAY, SHARE, TO_NEXT, TO_PREVIOUS } from '../more-icons';
import '../page-frame';
import '../score-panel';
import content from '../styles/content.css?inline';
import { Playback } from './playback';
import styles from './replay-viewer.css?inline';
import { renderMarks, renderScrubber } from './scrubber';
import scrubberStyles from './scrubber.css?inline';
import { titleOf } from './titles';

/** A film to watch, and the ways on from it. */
export interface Showing {
  readonly film: Film;
  readonly look: Look;
  /** Where the back arrow leads. */
  readonly back: string;
  /** The link of the coach's review, if the film can have one. */
  readonly review: string | undefined;
  /** Starts a practice game after that many of the film's steps. */
  playOn(cursor: number): void;
  beat(): void;
  share(): void;
}

function renderControl(
  label: string,
  picture: string,
  act: () => void,
  className = '',
): TemplateResult {
  return html`<button class=${className} aria-label=${label} title=${label} @click=${act}>
    ${icon(picture)}
  </button>`;
}

/** Shows one film, in a store of its own that nothing saves. */
@customElement('replay-viewer')
export class ReplayViewer extends AppElement {
  static override styles = withBaseStyles(content, scrubberStyles, styles);

  readonly store: GameStore<Game>;
  private readonly playback: Playback<Game>;

  constructor(private readonly showing: Showing) {
    super();
    showing.film.run.seek(0);
    this.store = new GameStore(showing.film.run, () => 0);
    this.playback = new Playback(this, showing.film, this.store);
    new Observer(this, () => this.store);
    whileConnected(this, (signal) =>
      addEventListener('keydown', (event) => this.onKey(event), { signal }),
    );
  }

  protected override render(): TemplateResult {
    const { showing, store, playback } = this;
    const { film, look } = showing;
    const { options, daily, origin } = film.replay;
    const mark = film.marks.findLast(({ cursor }) => cursor === film.run.cursor);
    const moment = look.moment(store.state);
    const milestone = mark && look.nameMilestone(mark).full;
    const caption = milestone ? `${moment} · ${milestone}` : moment;
    const marks = guard([look.name()], () => renderMarks(film, look));
    return html`
      <page-frame heading=${titleOf(look, options, daily)} back=${showing.back}>
        ${showing.review ? html`<a slot="actions" class="button review" href=${showing.review}>${msg('Review')}</a>` : nothing}
        ${
          origin === undefined
            ? html`<span slot="actions"
                >${renderControl(msg('Share'), SHARE, () => showing.share(), 'quiet')}</span
              >`
            : nothing
        }
        <div class="stage">
          <score-panel .store=${store}></score-panel>
          <div class="board">${look.renderBoard(store)}</div>
          <div class="transport">
            <p class="caption">
              <span aria-live=${playback.isPlaying ? 'off' : 'polite'}>${caption}</span>
              <span class="muted" ?hidden=${mark !== undefined}
                >${msg(str`Final score ${film.result.score}`)}</span
              >
            </p>
            ${renderScrubber(film, marks, caption, (cursor) => playback.seek(cursor))}
            ${this.renderControls()}
          </div>
          ${this.renderWaysOn()}
        </div>
        <p class="muted about">
          <strong>${look.describe(film.result)}</strong>
          ${
            origin === undefined
              ? msg('The score is recomputed from every move.')
              : msg(
                  'The first moves of this game are not on this device, so its score can’t be checked and it can’t be shared.',
                )
          }
        </p>
      </page-frame>
    `;
  }

  private renderControls(): TemplateResult {
    const { playback } = this;
    const [label, picture] = playback.isPlaying ? [msg('Pause'), PAUSE] : [msg('Play'), PLAY];
    const speed = `${playback.speed}×`;
    return html`
      <div class="controls">
        ${renderControl(msg('Previous milestone'), TO_PREVIOUS, () => playback.previousMark())}
        ${renderControl(msg('Step back'), BACK, () => playback.stepBack())}
        ${renderControl(label, picture, () => playback.toggle(), 'primary')}
        ${renderControl(msg('Step forward'), FORWARD, () => playback.stepForward())}
        ${renderControl(msg('Next milestone'), TO_NEXT, () => playback.nextMark())}
        <button aria-label=${msg(str`Speed: ${speed}`)} @click=${() => playback.changeSpeed()}>
          ${speed}
        </button>
      </div>
    `;
  }

  private renderWaysOn(): TemplateResult {
    const { showing } = this;
    const { run, replay } = showing.film;
    const { over } = run.summary;
    return html`
      <div class="ways">
        <button aria-disabled=${over} @click=${() => over || showing.playOn(run.cursor)}>
          ${msg('Play on from here')}
        </button>
        ${
          replay.origin === undefined
            ? html`<button class="primary" @click=${() => showing.beat()}>
                ${icon(FLAG)}${msg('Beat this')}
              </button>`
            : nothing
        }
      </div>
    `;
  }

  private onKey(event: KeyboardEvent): void {
    if (isChord(event) || isWithin(event, 'dialog')) return;
    const { playback } = this;
    switch (event.code) {
      case 'Space':
        // A focused button keeps the key that presses it.
        if (isWithin(event, 'button')) return;
        if (!event.repeat) playback.toggle();
        break;
      case 'ArrowLeft':
        playback.stepBack();
        break;
      case 'ArrowRight':
        playback.stepForward();
        break;
      case 'Home':
        playback.seek(0);
        break;
      case 'End':
        playback.seek(this.store.run.length);
        break;
      default:
        return;
    }
    event.preventDefault();
  }
}
