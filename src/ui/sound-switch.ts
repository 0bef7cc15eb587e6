import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg } from '../i18n/words';
import { AppElement, withBaseStyles } from './app-element';
import { renderSwitch } from './fields';
import fields from './fields.css?inline';
import { soundOn } from './preferences';
import content from './styles/content.css?inline';

@customElement('sound-switch')
export class SoundSwitch extends AppElement {
  static override styles = withBaseStyles(content, fields);

  protected override render(): TemplateResult {
    return html`<div class="card rows">${renderSwitch(soundOn, msg('Sound'))}</div>`;
  }
}
