import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { AppElement, withBaseStyles } from './app-element';
import { renderInstallSteps } from './install-help';
import './page-frame';
import content from './styles/content.css?inline';

@customElement('help-page')
export class HelpPage extends AppElement {
  static override styles = withBaseStyles(content);

  protected override render(): TemplateResult {
    return html`
      <page-frame heading=${msg('Help')}>
        <section class="card">
          <h2>2048</h2>
          <p>
            ${msg('Swipe anywhere, or press an arrow key, to slide every tile. Two equal tiles join into one, and each move adds a new tile. Make the goal tile to win, then play on for as long as you can move.')}
          </p>
          <p>
            ${msg('Undo goes back as far as you like. A game that used it is marked assisted, and your unassisted best is kept apart.')}
          </p>
          <p>
            ${msg('Every move is saved. New game is never final: Restore brings the previous game back.')}
          </p>
        </section>
        <section class="card">
          <h2>${msg('Install')}</h2>
          <p>
            ${msg('On Android or a computer, use the install button above the board, or your browser’s menu. On an iPhone or iPad:')}
          </p>
          ${renderInstallSteps()}
        </section>
      </page-frame>
    `;
  }
}
