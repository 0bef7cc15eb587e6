import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { slide } from '../games/2048/board';
import './2048/key-legend';
import { renderTile } from './2048/tile-face';
import tileStyles from './2048/tiles.css?inline';
import { AppElement, withBaseStyles } from './app-element';
import { renderBlocksHelp } from './blocks/help';
import styles from './help-page.css?inline';
import { icon } from './icons';
import { renderInstallSteps } from './install-help';
import { FORWARD } from './more-icons';
import './page-frame';
import content from './styles/content.css?inline';

function renderLane(cells: number[]): TemplateResult {
  return html`<div class="lane">
    ${cells.map((value) => html`<div class="cell">${renderTile(value, cells.length)}</div>`)}
  </div>`;
}

/** A row before and after a move to the right, as the rules themselves play it. */
function renderExample(cells: number[]): TemplateResult {
  const after = slide({ rows: 1, columns: cells.length, cells }, 'right').cells;
  const [from, to] = [cells, after].map((row) => row.filter(Boolean).join(', '));
  return html`
    <div class="example" role="img" aria-label=${msg(str`Moving right turns ${from} into ${to}.`)}>
      ${renderLane(cells)}${icon(FORWARD)}${renderLane(after)}
    </div>
  `;
}

@customElement('help-page')
export class HelpPage extends AppElement {
  static override styles = withBaseStyles(content, tileStyles, styles);

  protected override render(): TemplateResult {
    return html`
      <page-frame heading=${msg('Help')}>
        <h2>2048</h2>
        <section class="card">
          ${renderExample([2, 0, 8, 0])}
          <p>
            ${msg('Swipe anywhere, or press an arrow key, to slide every tile. Each move adds a new one.')}
          </p>
          ${renderExample([8, 8, 16, 16])}
          <p>
            ${msg('Two equal tiles join into one, once a move. Make the goal tile to win, then play on for as long as you can move.')}
          </p>
          ${renderExample([16, 32, 64, 64])}
          <p>
            ${msg('A tip: keep your largest tile in a corner, with the next largest beside it.')}
          </p>
        </section>
        <section class="card">
          <p>
            ${msg('Undo goes back as far as you like. A game that used it is marked assisted, and your unassisted best is kept apart.')}
          </p>
          <p>
            ${msg('Every move is saved. New game is never final: Restore brings the previous game back.')}
          </p>
          <p>
            ${msg('Hint shows the best move, and beside it Autoplay lets the coach play. Both mark the game assisted. When a game ends, Review shows where it went wrong.')}
          </p>
          <key-legend></key-legend>
          <p class="muted">
            ${msg('WASD and HJKL move too, and so does a gamepad. Settings has direction buttons for playing without swipes.')}
          </p>
        </section>
        <h2>${msg('Blocks')}</h2>
        ${renderBlocksHelp()}
        <h2>${msg('Replays and challenges')}</h2>
        <section class="card">
          <p>
            ${msg('My games keeps every game, to resume, watch or share. A shared link holds the whole game, and your friend can try to beat it from the same start.')}
          </p>
          <p>
            ${msg('The daily challenge is the same for everyone. Play it each day to build a streak.')}
          </p>
        </section>
        <h2>${msg('Install')}</h2>
        <section class="card">
          <p>
            ${msg('On Android or a computer, use the install button above the board, or your browser’s menu. On an iPhone or iPad:')}
          </p>
          ${renderInstallSteps()}
        </section>
      </page-frame>
    `;
  }
}
