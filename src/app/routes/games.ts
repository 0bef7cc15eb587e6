import { html } from 'lit';
import { GamesPage } from '../../ui/games/games-page';
import { openLibrary } from '../open-library';
import type { Route } from '../route';
import { LibraryShelf } from '../shelf';

export const route: Route = async () =>
  html`${new GamesPage(new LibraryShelf(await openLibrary()))}`;
