import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement, withBaseStyles } from '../app-element';
import '../page-frame';
import content from '../styles/content.css?inline';
import type { DataActions } from './data-actions';
import './data-settings';

@customElement('settings-page')
export class SettingsPage extends AppElement {
  static override styles = withBaseStyles(content);

  @property({ attribute: false }) data!: DataActions;
  @property() version = '';

  protected override render(): TemplateResult {
    return html`
      <page-frame heading=${msg('Settings')}>
        <data-settings .data=${this.data}></data-settings>
        <p class="muted">Pocket Tiles · ${msg(str`Version ${this.version}`)}</p>
      </page-frame>
    `;
  }
}
