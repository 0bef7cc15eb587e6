import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { dayOf, formatDay } from '../../i18n/calendar';
import { formatDate } from '../../i18n/formats';
import { msg, str } from '../../i18n/words';
import { AppElement, withBaseStyles } from '../../ui/app-element';
import { renderGameCard } from '../../ui/game-card';
import cardStyles from '../../ui/game-card.css?inline';
import { icon } from '../../ui/icons/icon';
import { BIN, PIN, SHARE } from '../../ui/icons/pages';
import { OUTCOME_NAMES } from '../../ui/standing-words';
import content from '../../ui/styles/content.css?inline';
import type { GameList, Item } from './game-list';
import styles from './game-row.css?inline';

function tagsOf({ info, summary, standing }: Item): string[] {
  const outcome = standing.type === 'race' && standing.outcome;
  const day = info.kind === 'daily' ? dayOf(info.seed) : undefined;
  return [
    day !== undefined && msg(str`For ${formatDay(day, { month: 'short', day: 'numeric' })}`),
    standing.type === 'record' && msg('Best'),
    standing.type === 'excluded' && standing.isBest && msg('Best with help'),
    outcome && OUTCOME_NAMES[outcome](),
    summary.won && !info.rival && msg('Won'),
    info.assisted && (info.autoplayedAt === undefined ? msg('Assisted') : msg('Autoplay')),
    info.unranked && (info.kind === 'rival' ? msg('Imported') : msg('Unranked')),
    info.kind === 'practice' && msg('Practice'),
    info.kind === 'challenge' && msg('Beat this'),
    info.kind === 'rival' && !info.unranked && msg('Rival’s game'),
  ].filter((tag) => typeof tag === 'string');
}

/** One game in My games. Deleted, it stays in its place as the way to undo that. */
@customElement('game-row')
export class GameRow extends AppElement {
  static override styles = withBaseStyles(content, cardStyles, styles);

  @property({ attribute: false }) list!: GameList;
  @property({ attribute: false }) item!: Item;

  @state() private pinned: boolean | undefined;
  @state() private undo: (() => Promise<void>) | undefined;
  @state() private failed = false;
  @query('.reversible') private reversible!: HTMLElement;
  private busy = false;

  protected override render(): TemplateResult {
    const { views, summary } = this.item;
    return html`
      <div
        class="card"
        role="group"
        aria-label=${msg(str`${views.name()}, score ${summary.score}`)}
      >
        ${this.undo ? this.renderDeleted() : this.renderGame()}
        ${this.failed ? html`<p role="alert">${msg('Nothing was changed: this browser’s storage is unavailable or full.')}</p>` : nothing}
      </div>
    `;
  }

  private renderDeleted(): TemplateResult {
    return html`
      <div class="actions deleted">
        <span id="deleted">${msg('Game deleted')}</span>
        <button class="reversible" aria-describedby="deleted" @click=${() => this.toggleDeleted()}>
          ${msg('Undo')}
        </button>
      </div>
    `;
  }

  private renderGame(): TemplateResult {
    const { item } = this;
    const { views, info, summary, link } = item;
    const pinned = this.pinned ?? item.pinned;
    const footer = html`
      <div class="tags muted">
        <span>${formatDate(info.startedAt, { dateStyle: 'medium', timeStyle: 'short' })}</span>
        ${tagsOf(item).map((tag) => html`<span class="tag">${tag}</span>`)}
      </div>
    `;
    return html`
      ${renderGameCard(views, item, footer)}
      <div class="actions">
        ${summary.over || info.kind === 'rival' ? nothing : html`<a class="button primary" href=${link}>${msg('Resume')}</a>`}
        <a class="button watch" href="#/replay?game=${info.id}&from=games">${msg('Watch')}</a>
        ${
          info.origin === undefined
            ? html`<a
                class="button quiet"
                href="#/share/${info.game}?game=${info.id}"
                aria-label=${msg('Share')}
                title=${msg('Share')}
                >${icon(SHARE)}</a
              >`
            : nothing
        }
        <button
          class="quiet"
          aria-label=${msg('Pin')}
          title=${msg('Pin')}
          aria-pressed=${pinned}
          @click=${() => this.pin(!pinned)}
        >
          ${icon(PIN)}
        </button>
        <button
          class="quiet reversible"
          aria-label=${msg('Delete')}
          title=${msg('Delete')}
          @click=${() => this.toggleDeleted()}
        >
          ${icon(BIN)}
        </button>
      </div>
    `;
  }

  private pin(pinned: boolean): Promise<void> {
    return this.change(async () => {
      await this.list.pin(this.item, pinned);
      this.pinned = pinned;
    });
  }

  private toggleDeleted(): Promise<void> {
    return this.change(async () => {
      const { undo } = this;
      await undo?.();
      this.undo = undo ? undefined : await this.list.delete(this.item);
      // The button that was pressed is gone, and the focus passes to its opposite.
      await this.updateComplete;
      this.reversible.focus();
    });
  }

  /** One at a time: a second deletion would find nothing, and so have nothing to put back. */
  private async change(work: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.failed = await work().then(
      () => false,
      () => true,
    );
    this.busy = false;
  }
}
