/** The forms that the size and mode pickers share. Their styles are in pickers.css. */
import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../i18n/words';

export type Fields = Readonly<Record<string, string>>;

function submitTo(take: (fields: Fields) => unknown): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    take(Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Fields);
  };
}

export function renderNumberField(
  name: string,
  label: string,
  numbers: readonly number[],
  chosen: number,
): TemplateResult {
  return html`
    <label>
      ${label}
      <select name=${name}>
        ${numbers.map((it) => html`<option ?selected=${it === chosen}>${it}</option>`)}
      </select>
    </label>
  `;
}

export function renderPlayForm(
  fields: TemplateResult[],
  play: (fields: Fields) => void,
): TemplateResult {
  return html`
    <form class="card" @submit=${submitTo(play)}>
      ${fields}<button class="primary">${msg('Play')}</button>
    </form>
  `;
}

export function renderPracticeForm(
  fields: TemplateResult,
  problem: string | undefined,
  practise: (fields: Fields) => unknown,
): TemplateResult {
  return html`
    <details class="card">
      <summary>${msg('Practise a position')}</summary>
      <form @submit=${submitTo(practise)}>
        ${fields} ${problem ? html`<p role="alert">${problem}</p>` : nothing}
        <button class="primary">${msg('Practise')}</button>
      </form>
    </details>
  `;
}
