import { LONGEST_LINK, makeLink, type Params } from '../navigation/links';

export const LEARN_LINK = '#/learn';

export function linkToLesson(lesson: string): string {
  return makeLink('learn', { lesson });
}

/** `back` is where the drill's Back leads. The link of a very long replay has no room in it. */
export function linkToDrill(game: string, params: Params, back?: string): string {
  const link = makeLink(`drill/${game}`, { ...params, ...(back && { back }) });
  return link.length <= LONGEST_LINK ? link : makeLink(`drill/${game}`, params);
}

/** It is always a link within the app, whoever wrote the address. */
export function backOf({ back }: Params): string {
  return back?.startsWith('#/') ? back : LEARN_LINK;
}
