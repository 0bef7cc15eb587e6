import { LitElement } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Table } from '../../engine/table';
import type { Game2048 } from '../../games/2048/rules';
import { whileConnected } from '../controllers';
import { playByGamepad } from './gamepad-2048';

/** Lets a gamepad play at the table for as long as this is on the page. It shows nothing. */
@customElement('gamepad-port')
export class GamepadPort extends LitElement {
  @property({ attribute: false }) table!: Table<Game2048>;

  constructor() {
    super();
    // Defined after it is put on the page, it gets its properties only with its first update.
    whileConnected(
      this,
      (signal) => void this.updateComplete.then(() => playByGamepad(this, signal)),
    );
  }
}
