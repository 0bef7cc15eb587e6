import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { settings } from '../../engine/settings';
import { AppElement, withBaseStyles } from '../app-element';
import { openControls } from '../blocks/sheets';
import { icon } from '../icons';
import { FORWARD } from '../more-icons';
import { Observer } from '../controllers';
import { soundOn, vibrationOn } from '../cues';
import '../page-frame';
import { animation, directionButtons, language, letterKeys } from '../preferences';
import { theme } from '../theme';
import content from '../styles/content.css?inline';
import type { DataActions } from './data-actions';
import './data-settings';
import { renderChoice, renderSwitch } from './fields';
import fields from './fields.css?inline';

@customElement('settings-page')
export class SettingsPage extends AppElement {
  static override styles = withBaseStyles(content, fields);

  @property({ attribute: false }) data!: DataActions;
  @property() version = '';

  constructor() {
    super();
    new Observer(this, () => settings);
  }

  protected override render(): TemplateResult {
    return html`
      <page-frame heading=${msg('Settings')}>
        <div class="card rows">
          ${renderChoice(theme, msg('Theme'), { system: msg('System'), light: msg('Light'), dark: msg('Dark'), contrast: msg('High contrast') })}
          ${renderChoice(language, msg('Language'), { auto: msg('Automatic'), en: html`<span lang="en">English</span>`, 'zh-Hans': html`<span lang="zh-Hans">简体中文</span>` })}
          ${renderChoice(animation, msg('Animation speed'), { off: msg('Off'), slow: msg('Slow'), normal: msg('Normal'), fast: msg('Fast') })}
          ${renderSwitch(soundOn, msg('Sound'))}
          ${renderSwitch(vibrationOn, msg('Vibration'), 'vibrate' in navigator ? undefined : msg('This browser cannot vibrate.'))}
        </div>
        <div class="card rows">
          ${renderSwitch(directionButtons, msg('Direction buttons'), msg('Play 2048 without swiping.'))}
          ${renderSwitch(letterKeys, msg('Letter keys'), msg('In 2048, WASD and HJKL move, and B reads the board.'))}
          <button class="row" @click=${openControls}>
            <span class="grow">${msg('Blocks controls')}</span>${icon(FORWARD)}
          </button>
        </div>
        <data-settings .data=${this.data}></data-settings>
        <p class="muted">Pocket Tiles · ${msg(str`Version ${this.version}`)}</p>
      </page-frame>
    `;
  }
}
