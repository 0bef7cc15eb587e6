import { html } from 'lit';
import '../../ui/settings/settings-page';
import { dataActions } from '../backup/actions';
import type { Route } from '../navigation/route';

export const route: Route = async () =>
  html`<settings-page
    .data=${dataActions}
    version=${import.meta.env['APP_VERSION']}
  ></settings-page>`;
