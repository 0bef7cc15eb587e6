import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Timeline } from '../engine/replay/timeline';
import type { Game } from '../engine/rules';
import type { GameStore } from '../engine/store';
import { dayOf, formatDay } from '../i18n/calendar';
import { msg, str } from '../i18n/words';
import { AppElement, withBaseStyles } from './app-element';
import styles from './contest-line.css?inline';
import { Observer } from './controllers';
import type { GameViews, Standing } from './game-views';
import { icon } from './icons/icon';
import { CALENDAR, FLAG, SHARE } from './icons/pages';

interface Contestable {
  readonly id: string;
  loadViews(): Promise<GameViews>;
  readonly loadReviewer?: unknown;
}

function standingByScore(lead: number): Standing {
  return { lead, text: lead > 0 ? msg(str`${lead} ahead`) : msg(str`${-lead} behind`) };
}

/** Only the end is announced: the note may change with every move. */
function renderNote(isOver: boolean, note: string): TemplateResult {
  return html`<span role="status">${isOver ? msg('Game over') : nothing}</span
    >${isOver ? nothing : note}`;
}

/** The line on a game's screen that says which daily it is, or how the race with a rival stands. */
@customElement('contest-line')
export class ContestLine extends AppElement {
  static override styles = withBaseStyles(styles);

  @property({ attribute: false }) store!: GameStore<Game>;
  @property({ attribute: false }) games: readonly Contestable[] = [];

  @state() private views: GameViews | undefined;
  private timeline: Timeline<Game> | undefined;

  constructor() {
    super();
    new Observer(this, () => this.store);
  }

  private get game(): Contestable | undefined {
    return this.games.find(({ id }) => id === this.store.run.info.game);
  }

  protected override firstUpdated(): void {
    void this.game?.loadViews().then((views) => (this.views = views));
  }

  protected override render(): TemplateResult | undefined {
    const { kind, rival } = this.store.run.info;
    if (kind === 'daily') return this.renderDaily();
    return rival && this.views && this.renderRace(this.views, rival);
  }

  private renderDaily(): TemplateResult {
    const { info, summary } = this.store.run;
    const date = formatDay(dayOf(info.seed) ?? 0, { day: 'numeric', month: 'short' });
    return html`
      <span class="text">
        <strong>${msg(str`Daily · ${date}`)}</strong>
        ${renderNote(summary.over, msg('One attempt, no undo'))}
      </span>
      ${this.renderReviewLink()}
      <a
        class="button ${summary.over ? 'primary' : ''}"
        href="#/daily?of=${info.game}&date=${info.seed}"
        aria-label=${summary.over ? msg('Result') : msg('Calendar')}
        >${summary.over ? msg('Result') : icon(CALENDAR)}</a
      >
    `;
  }

  private renderRace(views: GameViews, rival: { id: string; score: number }): TemplateResult {
    const { info, summary, state } = this.store.run;
    const theirs = this.rivalNow(views, rival.id);
    // Once the game is over, or if the rival's moves have been deleted, it is their result to beat.
    const isFinal = summary.over || theirs === undefined;
    const score = isFinal ? rival.score : views.profile.rules.summary(theirs).score;
    const standing = theirs === undefined ? undefined : views.race?.(state, theirs);
    const { lead, text } = standing ?? standingByScore(summary.score - score);
    return html`
      ${summary.over ? nothing : icon(FLAG)}
      <span class="text">
        <strong>${msg('Rival')} <span part="rival">${score}</span></strong>
        ${renderNote(summary.over, msg(str`Final score ${rival.score}`))}
      </span>
      <span class="lead ${lead < 0 ? 'behind' : ''}"> ${lead === 0 ? msg('Tied') : text} </span>
      ${this.renderReviewLink()}
      ${summary.over ? html`<a class="button primary" href="#/share/${info.game}" aria-label=${msg('Share')}>${icon(SHARE)}</a>` : nothing}
    `;
  }

  private renderReviewLink(): TemplateResult | undefined {
    const { info, summary } = this.store.run;
    if (!summary.over || !this.game?.loadReviewer) return undefined;
    return html`<a class="button" href="#/review?game=${info.id}">${msg('Review')}</a>`;
  }

  private rivalNow({ profile }: GameViews, id: string): unknown {
    const { store } = this;
    const { rival } = store;
    if (rival?.info.id !== id) return undefined;
    if (this.timeline?.run !== rival) this.timeline = new Timeline(profile, rival);
    return this.timeline.stateAt(profile.beats(store.state));
  }
}
