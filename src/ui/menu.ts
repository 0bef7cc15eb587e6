import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { icon } from './icons';
import { openSheet } from './modal-sheet';
import { FORWARD, HELP } from './more-icons';

function item(link: string, picture: string, name: string): TemplateResult {
  return html`<a class="row" href=${link}
    >${icon(picture)}<span class="grow">${name}</span>${icon(FORWARD)}</a
  >`;
}

export function openMenu(_game: string): void {
  openSheet(
    () => msg('Menu'),
    () => html`<nav class="card rows">${item('#/help', HELP, msg('Help'))}</nav>`,
  );
}
