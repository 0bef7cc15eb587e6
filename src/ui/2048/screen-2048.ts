import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Change } from '../../engine/store';
import type { Table } from '../../engine/table';
import { type Game2048, INPUT_OF } from '../../games/2048/rules';
import { directionOfKey, historyCommandOfKey, isForGame } from '../../input/keys';
import { AppElement, withBaseStyles } from '../app-element';
import { Observer, whileConnected } from '../controllers';
import '../game-nav';
import { directionButtons, letterKeys } from '../preferences';
import '../score-panel';
import './game-board';
import './game-status';
import './game-tools';
import styles from './screen-2048.css?inline';

/** The elements that it does not import are defined later, once the first move is possible. */
@customElement('screen-2048')
export class Screen2048 extends AppElement {
  static override styles = withBaseStyles(styles);

  @property({ attribute: false }) table!: Table<Game2048>;

  /** The latest change that the player made. */
  private change: Change<Game2048> | undefined;

  constructor() {
    super();
    new Observer(
      this,
      () => this.table?.store,
      (change) => {
        if (change.cause !== 'info') this.change = change;
        this.requestUpdate();
      },
    );
    whileConnected(this, (signal) => {
      addEventListener('keydown', (event) => this.onKey(event), { signal });
    });
  }

  protected override render(): TemplateResult {
    const { table } = this;
    const { store } = table;
    return html`
      <h1 class="visually-hidden">2048</h1>
      <game-nav game="2048"></game-nav>
      <score-panel .store=${store}></score-panel>
      <coach-bar .store=${store}><game-status .table=${table}></game-status></coach-bar>
      <game-board .store=${store} .surface=${this}
        ><board-feel .store=${store}></board-feel><hint-arrow></hint-arrow
      ></game-board>
      <board-speech .store=${store} .change=${this.change}></board-speech>
      <div class="controls">
        <gamepad-port .table=${table}></gamepad-port>
        ${directionButtons.value ? html`<direction-pad .store=${store}></direction-pad>` : nothing}
        <game-tools .table=${table}></game-tools>
      </div>
      <key-legend .store=${store}></key-legend>
    `;
  }

  private onKey(event: KeyboardEvent): void {
    if (!isForGame(event)) return;
    const { store } = this.table;
    const isAllowed = letterKeys.value || !event.code.startsWith('Key');
    const direction = isAllowed && directionOfKey(event);
    const command = historyCommandOfKey(event);
    if (direction) store.play(INPUT_OF[direction]);
    else if (command) store[command]();
    else return;
    event.preventDefault();
  }
}
