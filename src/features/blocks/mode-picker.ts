import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { makeLink } from '../../app/navigation/links';
import {
  categoriesOf,
  type Category,
  HIGHEST_START_LEVEL,
  isTimedMode,
  lengthOf,
  makeCategory,
  REGULAR_MODES,
  type RegularMode,
} from '../../games/blocks/modes';
import { makeParams } from '../../games/blocks/options';
import type { Options } from '../../games/blocks/state';
import { msg, str } from '../../i18n/words';
import { AppElement, withBaseStyles } from '../../ui/app-element';
import { icon } from '../../ui/icons/icon';
import { FORWARD } from '../../ui/icons/pages';
import { openSheet, type Routing } from '../../ui/modal-sheet';
import { renderChoiceForm, renderEditorLinks, renderNumberField } from '../../ui/pickers';
import pickers from '../../ui/pickers.css?inline';
import content from '../../ui/styles/content.css?inline';
import styles from './mode-picker.css?inline';
import { aimOf, MODE_NAMES } from './words';

const LEVELS = Array.from({ length: HIGHEST_START_LEVEL }, (_, index) => index + 1);

/** Chooses a mode and its length, a start level for Marathon, or a position to practise. */
@customElement('mode-picker')
export class ModePicker extends AppElement {
  static override styles = withBaseStyles(content, pickers, styles);

  @property({ attribute: false }) current!: Options;
  @property({ attribute: false }) follow!: (link: string) => void;

  protected override render(): TemplateResult {
    const chosen = this.current.mode === 'marathon' ? this.current.level : 1;
    const start = renderNumberField('level', msg('Marathon start level'), LEVELS, chosen);
    const drawn =
      this.current.mode === 'practice'
        ? makeLink('edit/blocks', makeParams(this.current))
        : undefined;
    return html`
      <div class="card rows">${REGULAR_MODES.map((mode) => this.renderMode(mode))}</div>
      ${renderChoiceForm([start], msg('Play'), ({ level }) => this.follow(`#/blocks?mode=marathon&level=${level}`))}
      ${renderEditorLinks('blocks', drawn)}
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
          <small class="muted">${aimOf({ mode })}</small></span
        >
        ${icon(FORWARD)}
      </a>
      ${
        isTimedMode(mode)
          ? html`<div class="lengths" role="group" aria-label=${MODE_NAMES[mode]()}>
              ${categoriesOf(mode).map((category) => this.renderLength(mode, category))}
            </div>`
          : nothing
      }
    `;
  }

  private renderLength(mode: RegularMode, category: Category): TemplateResult {
    const length = lengthOf(category);
    const isCurrent = makeCategory(category) === makeCategory(this.current);
    return html`
      <a
        class="button ${isCurrent ? 'primary' : ''}"
        href=${makeLink('blocks', makeParams({ ...category, mode, level: 1 }))}
        aria-current=${isCurrent ? 'true' : 'false'}
        >${mode === 'dig' ? msg(str`${length} rows`) : msg(str`${length} lines`)}</a
      >
    `;
  }
}

export function openModes(router: Routing, current: Options): void {
  openSheet(
    router,
    () => msg('Mode'),
    (sheet) =>
      html`<mode-picker
        .current=${current}
        .follow=${(link: string) => sheet.follow(link)}
      ></mode-picker>`,
  );
}
