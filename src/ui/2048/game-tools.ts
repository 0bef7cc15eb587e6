import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { allowsAssistance, canRedo, canUndo } from '../../engine/history';
import type { Table } from '../../engine/table';
import type { Game2048 } from '../../games/2048/rules';
import { withBaseStyles } from '../app-element';
import { Observer } from '../controllers';
import { GRID, icon, PLUS, REDO, UNDO } from '../icons';
import { TrimElement } from '../trim-element';
import styles from './game-tools.css?inline';

/** The buttons under the thumb: the board's size, undo, redo, a hint and a new game. */
@customElement('game-tools')
export class GameTools extends TrimElement {
  static override styles = withBaseStyles(styles);

  @property({ attribute: false }) table!: Table<Game2048>;

  constructor() {
    super();
    new Observer(this, () => this.table.store);
  }

  protected override render(): TemplateResult {
    const { state, run } = this.table.store;
    const size = `${state.rows}×${state.columns}`;
    return html`
      <button aria-label=${msg(str`Board size: ${size}`)} @click=${() => this.chooseSize()}>
        ${icon(GRID)}${size}
      </button>
      ${allowsAssistance(run) ? this.renderAssistance() : nothing}
      <button class=${run.summary.over ? 'primary' : ''} @click=${() => this.table.newGame()}>
        ${icon(PLUS)}${msg('New game')}
      </button>
    `;
  }

  private renderAssistance(): TemplateResult {
    const { store } = this.table;
    return html`
      <button aria-disabled=${!canUndo(store.run)} @click=${() => store.undo()}>
        ${icon(UNDO)}${msg('Undo')}
      </button>
      <button aria-disabled=${!canRedo(store.run)} @click=${() => store.redo()}>
        ${icon(REDO)}${msg('Redo')}
      </button>
      <hint-button .store=${store}></hint-button>
    `;
  }

  private async chooseSize(): Promise<void> {
    (await import('./size-picker')).openSizePicker(this.table.store.state);
  }
}
