import { html } from 'lit';
import '../../ui/help-page';
import type { Route } from '../navigation/route';

export const route: Route = async () => html`<help-page></help-page>`;
