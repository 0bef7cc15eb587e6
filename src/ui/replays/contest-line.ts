import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Pace } from '../../engine/replay/pace';
import type { Game } from '../../engine/rules';
import type { Table } from '../../engine/table';
import { dayOf, formatDay } from '../../i18n/calendar';
import { AppElement, withBaseStyles } from '../app-element';
import { Observer } from '../controllers';
import { icon } from '../icons';
import { loadLook, type Look, type Standing } from '../look';
import styles from './contest-line.css?inline';
import { CALENDAR, FLAG, SHARE } from '../more-icons';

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

  @property({ attribute: false }) table!: Table<Game>;

  @state() private look: Look | undefined;
  private pace: Pace<Game> | undefined;

  constructor() {
    super();
    // Loaded after it is put on the page, it is connected before it is given its properties.
    new Observer(this, () => this.table?.store);
  }

  protected override firstUpdated(): void {
    void loadLook(this.table.store.run.info.game).then((look) => (this.look = look));
  }

  protected override render(): TemplateResult | undefined {
    const { kind, rival } = this.table.store.run.info;
    if (kind === 'daily') return this.renderDaily();
    return rival && this.look && this.renderRace(this.look, rival);
  }

  private renderDaily(): TemplateResult {
    const { info, summary } = this.table.store.run;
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

  private renderRace(look: Look, rival: { id: string; score: number }): TemplateResult {
    const { info, summary, state } = this.table.store.run;
    const theirs = this.rivalNow(look, rival.id);
    // Once the game is over, or if the rival's moves have been deleted, it is their result to beat.
    const isFinal = summary.over || theirs === undefined;
    const score = isFinal ? rival.score : look.profile.rules.summary(theirs).score;
    const standing = theirs === undefined ? undefined : look.race?.(state, theirs);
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
    const { info, summary } = this.table.store.run;
    if (!summary.over || info.game !== '2048') return undefined;
    return html`<a class="button" href="#/review?game=${info.id}">${msg('Review')}</a>`;
  }

  private rivalNow({ profile }: Look, id: string): unknown {
    const { rival, store } = this.table;
    if (rival?.info.id !== id) return undefined;
    if (this.pace?.run !== rival) this.pace = new Pace(profile, rival);
    return this.pace.stateAt(profile.beats(store.state));
  }
}
