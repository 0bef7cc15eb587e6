import { msg, str } from './words';

/** Enough of an outside text to recognise it by. */
export function excerpt(text: string): string {
  return text.length > 24 ? `${text.slice(0, 24)}…` : text;
}

export type LinkProblem =
  | { readonly code: 'unknown-screen' | 'repeated-parameter'; readonly text: string }
  | { readonly code: 'link-too-long' | 'seed-too-long'; readonly limit: number }
  | { readonly code: 'unknown-game' };

export function explainLinkProblem(problem: LinkProblem): string {
  switch (problem.code) {
    case 'unknown-screen':
      return msg(str`There is no screen called “${excerpt(problem.text)}”.`);
    case 'repeated-parameter':
      return msg(str`The link gives “${excerpt(problem.text)}” twice, with different values.`);
    case 'link-too-long':
      return msg(str`The link is too long: the limit is ${problem.limit} characters.`);
    case 'seed-too-long':
      return msg(str`The seed is too long: the limit is ${problem.limit} characters.`);
    case 'unknown-game':
      return msg('That game is not on this device.');
  }
}
