import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Run } from '../../engine/run';
import { type Game2048, topTile } from '../../games/2048/rules';
import { AppElement, withBaseStyles } from '../app-element';
import styles from './game-ending.css?inline';

/** Adds to its content, a heading, how a game ended and the ways to look back on it. */
@customElement('game-ending')
export class GameEnding extends AppElement {
  static override styles = withBaseStyles(styles);

  /** A run changes in place, so being given the same one again is a change too. */
  @property({ attribute: false, hasChanged: () => true }) run!: Run<Game2048>;

  protected override render(): TemplateResult {
    const { state, info } = this.run;
    return html`
      <div>
        <slot></slot><span>${msg(str`Top tile ${topTile(state)} · Moves ${state.moves}`)}</span>
      </div>
      <a class="button" href="#/replay?game=${info.id}">${msg('Replay')}</a>
      <a class="button" href="#/review?game=${info.id}">${msg('Review')}</a>
    `;
  }
}
