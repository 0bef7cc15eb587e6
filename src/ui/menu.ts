import { html, type TemplateResult } from 'lit';
import { msg } from '../i18n/words';
import { icon } from './icons/icon';
import { BOOK, CALENDAR, CHART, FORWARD, HELP, LIST, PASTE, SHARE, SLIDERS } from './icons/pages';
import { openSheet, type Routing } from './modal-sheet';
import './sound-switch';

function item(link: string, picture: string, name: string): TemplateResult {
  return html`<a class="row" href=${link}
    >${icon(picture)}<span class="grow">${name}</span>${icon(FORWARD)}</a
  >`;
}

export function openMenu(router: Routing, game: string): void {
  openSheet(
    router,
    () => msg('Menu'),
    () => html`
      <sound-switch></sound-switch>
      <nav class="card rows">
        ${item(`#/daily?of=${game}`, CALENDAR, msg('Daily challenge'))}
        ${item(`#/learn?of=${game}`, BOOK, msg('Learn'))} ${item('#/games', LIST, msg('My games'))}
        ${item(`#/stats?of=${game}`, CHART, msg('Statistics'))}
        ${item(`#/share/${game}`, SHARE, msg('Share this game'))}
        ${item('#/replay', PASTE, msg('Open a replay'))}
        ${item('#/settings', SLIDERS, msg('Settings'))} ${item('#/help', HELP, msg('Help'))}
      </nav>
    `,
  );
}
