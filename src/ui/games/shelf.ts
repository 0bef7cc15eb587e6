import type { Outline } from '../../engine/statistics';
import type { Look } from '../look';

export type Filter = 'all' | 'unfinished' | 'pinned';

export interface Item extends Outline {
  readonly look: Look;
  /** The link that goes on with the game. */
  readonly link: string;
  readonly isRecord: boolean;
  readonly pinned: boolean;
}

export interface Page {
  readonly items: readonly Item[];
  /** Reads the page after this one. Absent on the last. */
  readonly next: (() => Promise<Page>) | undefined;
}

/** The games on this device, as My games needs them. Changes reject if storage fails. */
export interface Shelf {
  readonly isComplete: boolean;
  /** The latest games first. The search for them ends when `signal` aborts. */
  firstPage(filter: Filter, signal: AbortSignal): Promise<Page>;
  pin(item: Item, pinned: boolean): Promise<void>;
  /** Resolves to the way to undo it. */
  delete(item: Item): Promise<() => Promise<void>>;
}
