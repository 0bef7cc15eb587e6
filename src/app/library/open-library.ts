import { loadLooks, type Look } from '../../ui/look';
import { Library } from './library';
import { saves } from '../saves';

export interface OpenLibrary {
  readonly library: Library;
  readonly looks: readonly Look[];
  /** The look of the game named, or else of the first. */
  readonly lookOf: (game: string | undefined) => Look;
}

export async function openLibrary(): Promise<OpenLibrary> {
  const looks = await loadLooks();
  const [first] = looks;
  if (!first) throw new Error('There are no games');
  const games = looks.map(({ profile }) => profile.rules);
  return {
    library: new Library(saves, games),
    looks,
    lookOf: (game) => looks.find(({ profile }) => profile.rules.game === game) ?? first,
  };
}
