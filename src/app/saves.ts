import { Observable } from '../engine/observable';
import { Autosave } from '../storage/autosave';
import { Database, sleep } from '../storage/database';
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

const SAVE_BEFORE_RELOAD_MS = 3000;

const tabs = new BroadcastChannel('pocket-tiles');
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

export function announceSaved(): void {
  tabs.postMessage('saved');
}

/** Whether the page could now reload and lose nothing: all is in storage, or else in the journal. */
export async function saveEverything(): Promise<boolean> {
  saves.leaving.publish();
  if (!database.isFailing) await Promise.race([autosave.settled(), sleep(SAVE_BEFORE_RELOAD_MS)]);
  return autosave.writeJournal();
}

function leave(): void {
  saves.leaving.publish();
  autosave.writeJournal();
}

async function recover(): Promise<void> {
  if (!(await autosave.recover())) return;
  announceSaved();
  saves.elsewhere.publish();
}

/** If storage is full the journal has to wait, but what was saved before can still be read. */
function recoverWhenPossible(): Promise<void> {
  return recover().catch(() => void database.keepTrying(recover));
}

/** Connects storage to the page's life and to other tabs. Resolves when a game can be opened. */
export async function startSaving(): Promise<void> {
  autosave.subscribe(announceSaved);
  tabs.addEventListener('message', () => {
    if (!document.hidden) saves.elsewhere.publish();
  });
  addEventListener('storage', () => savedSettings.readMirror());

  // Being hidden is the last that a page hears before it is swiped away or discarded. It does not
  // follow other tabs meanwhile, and may be frozen, so it looks when it comes back.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) return leave();
    void recoverWhenPossible();
    saves.elsewhere.publish();
  });
  addEventListener('pagehide', leave);

  await Promise.all([
    database.ask(() => savedSettings.load()).soon,
    database.ask(recoverWhenPossible).soon,
  ]);
}
