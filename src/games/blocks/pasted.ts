import { COLUMNS, EMPTY } from './field';
import type { Params } from './options';

const APP_LINK = /#\/(?:edit\/)?blocks\?([^\s<>"`]*)/;
const ROW = /^[IOTSZJLX.]+$/;

/**
 * A text as the parameters of a link: one of the app's own, a fumen, or rows of cells. Nothing if it
 * is none of these, as a queue is not.
 */
export function paramsOfText(text: string): Params | undefined {
  const [, query] = APP_LINK.exec(text) ?? [];
  if (query !== undefined) {
    // The sentence's punctuation: only a field can end in a dot, and only a queue in a bracket.
    const ending = /(^|&)field=[^&]*$/.test(query) ? /[)\],;!]+$/ : /[)\].,;!]+$/;
    return Object.fromEntries(new URLSearchParams(query.replace(ending, '')));
  }
  if (/@|%40/.test(text)) return { fumen: text };
  const rows = text
    .trim()
    .toUpperCase()
    .replaceAll('_', EMPTY)
    .split(/[\s/]+/);
  const isField = rows.every((row) => ROW.test(row)) && rows.some((row) => /[X.]/.test(row));
  return isField && rows.some(({ length }) => length === COLUMNS)
    ? { field: rows.join('/') }
    : undefined;
}
