import { html } from 'lit';
import { GamesPage } from '../../ui/games/games-page';
import { openLibrary } from '../library/open-library';
import type { Route } from '../navigation/route';
import { LibraryShelf } from '../library/shelf';

export const route: Route = async () =>
  html`${new GamesPage(new LibraryShelf(await openLibrary()))}`;
