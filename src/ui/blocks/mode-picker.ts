import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { type BlocksProblem, readOptions } from '../../games/blocks/link';
import { HIGHEST_START_LEVEL, REGULAR_MODES, type RegularMode } from '../../games/blocks/modes';
import { makeParams } from '../../games/blocks/options';
import type { Options } from '../../games/blocks/state';
import { AppElement, withBaseStyles } from '../app-element';
import { icon } from '../icons';
import { FORWARD } from '../more-icons';
import content from '../styles/content.css?inline';
import styles from './mode-picker.css?inline';
import { explainBlocksProblem } from './problems';
import { MODE_AIMS, MODE_NAMES } from './words';

const LEVELS = Array.from({ length: HIGHEST_START_LEVEL }, (_, index) => index + 1);

/** Chooses a mode, a start level for Marathon, or a pasted position to practise. */
@customElement('mode-picker')
export class ModePicker extends AppElement {
  static override styles = withBaseStyles(content, styles);

  @property({ attribute: false }) current!: Options;
  @property({ attribute: false }) follow!: (link: string) => void;

  @state() private problem: BlocksProblem | undefined;

  @query('select') private level!: HTMLSelectElement;
  @query('textarea') private fumen!: HTMLTextAreaElement;
  @query('input') private queue!: HTMLInputElement;

  protected override render(): TemplateResult {
    const chosen = this.current.mode === 'marathon' ? this.current.level : 1;
    return html`
      <div class="card rows">${REGULAR_MODES.map((mode) => this.renderMode(mode))}</div>
      <form class="card" @submit=${(event: SubmitEvent) => this.playFromLevel(event)}>
        <label>
          ${msg('Marathon start level')}
          <select>
            ${LEVELS.map((level) => html`<option ?selected=${level === chosen}>${level}</option>`)}
          </select>
        </label>
        <button class="primary">${msg('Play')}</button>
      </form>
      <details class="card">
        <summary>${msg('Practise a position')}</summary>
        <form @submit=${(event: SubmitEvent) => this.practise(event)}>
          <label>
            ${msg('Fumen, or a link to one')}
            <textarea
              rows="2"
              placeholder="v115@…"
              spellcheck="false"
              autocapitalize="off"
            ></textarea>
          </label>
          <label>
            ${msg('Queue (optional)')}
            <input placeholder="TIO" spellcheck="false" autocapitalize="characters" />
          </label>
          ${this.problem ? html`<p role="alert">${explainBlocksProblem(this.problem)}</p>` : nothing}
          <button class="primary">${msg('Practise')}</button>
        </form>
      </details>
    `;
  }

  private renderMode(mode: RegularMode): TemplateResult {
    return html`
      <a
        class="row"
        href="#/blocks?mode=${mode}"
        aria-current=${mode === this.current.mode ? 'true' : 'false'}
      >
        <span class="grow"
          ><strong>${MODE_NAMES[mode]()}</strong>
          <small class="muted">${MODE_AIMS[mode]()}</small></span
        >
        ${icon(FORWARD)}
      </a>
    `;
  }

  private playFromLevel(event: SubmitEvent): void {
    event.preventDefault();
    this.follow(`#/blocks?mode=marathon&level=${this.level.value}`);
  }

  private async practise(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const fumen = this.fumen.value.trim();
    const options = await readOptions({ queue: this.queue.value, ...(fumen && { fumen }) });
    if (options.ok)
      this.follow(`#/blocks?${String(new URLSearchParams(makeParams(options.value)))}`);
    else this.problem = options.problem;
  }
}
