import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { AppElement, withBaseStyles } from '../app-element';
import { renderChoices, renderEmpty, renderStorageWarning } from '../collections';
import collections from '../collections.css?inline';
import { whileConnected } from '../controllers';
import { icon } from '../icons';
import '../page-frame';
import { LIST, PASTE, PIN } from '../more-icons';
import content from '../styles/content.css?inline';
import { GameRow } from './game-row';
import styles from './games-page.css?inline';
import type { Filter, Page, Shelf } from './shelf';

@customElement('games-page')
export class GamesPage extends AppElement {
  static override styles = withBaseStyles(content, collections, styles);

  @state() private filter: Filter = 'all';
  @state() private rows: readonly GameRow[] = [];
  /** The last page that was read; absent while the next one is on its way. */
  @state() private page: Page | undefined;
  private search = new AbortController();

  constructor(private readonly shelf: Shelf) {
    super();
    whileConnected(this, (signal) => {
      this.choose(this.filter);
      signal.addEventListener('abort', () => this.search.abort());
    });
  }

  protected override render(): TemplateResult {
    const filters: [Filter, string][] = [
      ['all', msg('All')],
      ['unfinished', msg('Unfinished')],
      ['pinned', msg('Pinned')],
    ];
    return html`
      <page-frame heading=${msg('My games')}>
        <a
          slot="actions"
          class="button quiet"
          href="#/replay"
          aria-label=${msg('Open a replay')}
          title=${msg('Open a replay')}
          >${icon(PASTE)}</a
        >
        ${renderStorageWarning(this.shelf.isComplete)}
        ${renderChoices(msg('Show'), filters, this.filter, (filter) => this.choose(filter))}
        ${this.rows} ${this.renderEnd()}
      </page-frame>
    `;
  }

  private renderEnd(): TemplateResult | typeof nothing {
    if (!this.page) return html`<progress aria-label=${msg('Looking for games')}></progress>`;
    const { next } = this.page;
    if (next)
      return html`<button class="more" @click=${() => this.showMore(next)}>
        ${msg('Show more')}
      </button>`;
    if (this.rows.length > 0) return nothing;
    if (this.filter === 'pinned') {
      return renderEmpty(
        PIN,
        msg('Nothing pinned'),
        msg('Pin the games that you want to find again.'),
      );
    }
    return renderEmpty(
      LIST,
      this.filter === 'all' ? msg('No games yet') : msg('No unfinished games'),
      msg('Every game you play is kept here, to resume, watch or share.'),
      html`<a class="button primary" href="#/">${msg('Play')}</a>`,
    );
  }

  private choose(filter: Filter): void {
    this.search.abort();
    this.search = new AbortController();
    this.filter = filter;
    this.rows = [];
    void this.addPage(this.shelf.firstPage(filter, this.search.signal));
  }

  private async showMore(next: () => Promise<Page>): Promise<void> {
    const firstNew = this.rows.length;
    await this.addPage(next());
    await this.updateComplete;
    // The button has moved on or gone, so the keyboard carries on from the first new game.
    this.rows[firstNew]?.focus();
  }

  private async addPage(reading: Promise<Page>): Promise<void> {
    const { shelf, search } = this;
    this.page = undefined;
    const page = await reading;
    if (search.signal.aborted) return;
    const rows = page.items.map((item) =>
      Object.assign(new GameRow(), { shelf, item, tabIndex: -1 }),
    );
    this.rows = [...this.rows, ...rows];
    this.page = page;
  }
}
