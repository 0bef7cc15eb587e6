import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { icon } from './icons';
import { openSheet } from './modal-sheet';
import { CALENDAR, CHART, FORWARD, HELP, LIST, PASTE, SHARE, SLIDERS } from './more-icons';

function item(link: string, picture: string, name: string): TemplateResult {
  return html`<a class="row" href=${link}
    >${icon(picture)}<span class="grow">${name}</span>${icon(FORWARD)}</a
  >`;
}

export function openMenu(game: string): void {
  openSheet(
    () => msg('Menu'),
    () => html`
      <nav class="card rows">
        ${item(`#/daily?of=${game}`, CALENDAR, msg('Daily challenge'))}
        ${item('#/games', LIST, msg('My games'))}
        ${item(`#/stats?of=${game}`, CHART, msg('Statistics'))}
        ${item(`#/share/${game}`, SHARE, msg('Share this game'))}
        ${item('#/replay', PASTE, msg('Open a replay'))}
        ${item('#/settings', SLIDERS, msg('Settings'))} ${item('#/help', HELP, msg('Help'))}
      </nav>
    `,
  );
}
