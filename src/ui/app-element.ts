import { updateWhenLocaleChanges } from '@lit/localize';
import { type CSSResult, LitElement, unsafeCSS } from 'lit';
import base from './styles/base.css?inline';

const baseStyles = unsafeCSS(base);

/** An element's own style sheets, after the shared one. Pass only CSS files from this source tree. */
export function withBaseStyles(...sheets: string[]): CSSResult[] {
  return [baseStyles, ...sheets.map((sheet) => unsafeCSS(sheet))];
}

/** An element with words in it: it renders again when the language changes. */
export class AppElement extends LitElement {
  constructor() {
    super();
    updateWhenLocaleChanges(this);
  }
}
