import { Observable } from '../engine/observable';
import { Autosave } from '../storage/autosave';
import { Database } from '../storage/database';
import { SavedSettings } from '../storage/saved-settings';

/** This page's storage, as a game session needs it. */
export interface Saves {
  readonly database: Database;
  readonly autosave: Autosave;
  /** Publishes when another tab may have saved something newer. */
  readonly elsewhere: Observable;
  /** Publishes when the page may be about to stop, so that half-played turns get saved too. */
  readonly leaving: Observable;
  /** Publishes at each step of any game, so that the app can tell play from a break. */
  readonly playing: Observable;
}

const database = new Database();
const autosave = new Autosave(database);

export const savedSettings = new SavedSettings(database);
export const saves: Saves = {
  database,
  autosave,
  elsewhere: new Observable(),
  leaving: new Observable(),
  playing: new Observable(),
};

/** Connects storage to the page's life and to other tabs. Resolves when a game can be opened. */
export async function startSaving(): Promise<void> {
  const tabs = new BroadcastChannel('pocket-tiles');
  autosave.subscribe(() => tabs.postMessage('saved'));
  tabs.addEventListener('message', () => {
    if (!document.hidden) saves.elsewhere.publish();
  });
  addEventListener('storage', () => savedSettings.readMirror());

  // A hidden page does not follow other tabs, and may be frozen, so it looks when it comes back.
  document.addEventListener('visibilitychange', () => {
    (document.hidden ? saves.leaving : saves.elsewhere).publish();
  });
  addEventListener('pagehide', () => {
    saves.leaving.publish();
    autosave.writeJournal();
  });

  await Promise.all([
    database.ask(() => savedSettings.load()).soon,
    // If storage is full the journal has to wait, but what was saved before can still be read.
    database.ask(() => autosave.recover().catch(() => {})).soon,
  ]);
}
