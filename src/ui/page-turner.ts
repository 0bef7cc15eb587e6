import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg, str } from '../i18n/words';
import { isChord } from '../input/keys';
import { isWithin } from '../input/targets';
import { AppElement, withBaseStyles } from './app-element';
import { whileConnected } from './controllers';
import { icon } from './icons/icon';
import { BACK, FORWARD } from './icons/pages';
import { type ModalSheet, openSheet, type Routing } from './modal-sheet';
import './page-details';
import type { ShownPage } from './page-details';
import styles from './page-turner.css?inline';

const STEP_OF_KEY: Readonly<Record<string, number>> = { PageUp: -1, PageDown: 1 };

/** Which page of several is on show, with its comment, and the ways to the others. */
@customElement('page-turner')
export class PageTurner extends AppElement {
  static override styles = withBaseStyles(styles);

  @property({ attribute: false }) page!: ShownPage;
  @property({ attribute: false }) router!: Routing;
  @property({ attribute: false }) turnTo!: (number: number) => void;

  /** The page last asked for, which quick steps count from until it has come. */
  private wanted = 1;

  constructor() {
    super();
    whileConnected(this, (signal) =>
      addEventListener('keydown', (event) => this.onKey(event), { signal }),
    );
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('page')) this.wanted = this.page.number;
  }

  protected override render(): TemplateResult {
    const { count, comment } = this.page;
    return html`
      ${count > 1 ? this.renderStep(-1, msg('Previous page'), BACK) : nothing}
      <button class="quiet words" aria-haspopup="dialog" @click=${() => this.openDetails()}>
        <span aria-live="polite" aria-atomic="true">
          <strong>${this.heading()}</strong>
          <span dir="auto">${comment}</span>
        </span>
      </button>
      ${count > 1 ? this.renderStep(1, msg('Next page'), FORWARD) : nothing}
    `;
  }

  private heading(): string {
    const { number, count } = this.page;
    return count > 1 ? msg(str`Page ${number} of ${count}`) : msg('Comment');
  }

  private renderStep(step: number, name: string, picture: string): TemplateResult {
    return html`
      <button
        class="quiet"
        data-repeats
        aria-label=${name}
        title=${name}
        aria-disabled=${!this.has(this.page.number + step)}
        @click=${() => this.step(step)}
      >
        ${icon(picture)}
      </button>
    `;
  }

  private has(number: number): boolean {
    return number >= 1 && number <= this.page.count;
  }

  private step(step: number): void {
    if (this.has(this.wanted + step)) this.turnTo((this.wanted += step));
  }

  private onKey(event: KeyboardEvent): void {
    const step = STEP_OF_KEY[event.key];
    if (!step || event.defaultPrevented || isChord(event) || isWithin(event, 'dialog, select'))
      return;
    event.preventDefault();
    this.step(step);
  }

  private openDetails(): void {
    const { page } = this;
    const go = async (sheet: ModalSheet, number: number): Promise<void> => {
      await sheet.close();
      this.turnTo(number);
    };
    openSheet(
      this.router,
      () => this.heading(),
      (sheet) =>
        html`<page-details .page=${page} .go=${(it: number) => go(sheet, it)}></page-details>`,
    );
  }
}
