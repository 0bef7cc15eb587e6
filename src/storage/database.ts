import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { Observable } from '../engine/observable';
import { type Flaw, Transaction } from './transaction';

/** The database, and its one object store. */
export const DATABASE_NAMES = ['pocket-tiles', 'records'] as const;

/** How long the player waits for storage before the game starts without it. */
const PATIENCE_MS = 800;
/** Patience runs out in steps, so that time for which the page itself was busy does not count. */
const PATIENCE_STEP_MS = 100;
/** How long a transaction may take before its connection counts as dead. It doubles each time. */
const FIRST_TIMEOUT_MS = 3000;
const LONGEST_TIMEOUT_MS = 8000;
/** For work that the player asked for and that grows with all they have stored. */
export const BULK_TIMEOUT_MS = 300_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;

export type StorageNews = Flaw | 'diverged' | 'not-saving' | 'saving';

/** The answer to a read: `soon` is undefined if storage kept the player waiting. */
export interface Answer<Value> {
  readonly soon: Promise<Value | undefined>;
  readonly eventually: Promise<Value>;
}

export function sleep(ms: number): Promise<undefined> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** The connection to IndexedDB, which may be denied, full, closed or silent at any time. */
export class Database extends Observable<StorageNews> {
  /** Set once all data is being erased: from then on, this page must write nothing back. */
  retired = false;
  private connection: UseStore | undefined;
  private timeoutMs = FIRST_TIMEOUT_MS;
  private readonly failing = new Set<unknown>();
  /** True from when storage keeps the player waiting until it next answers anything. */
  private isStalled = false;

  /** Resolves once the transaction has committed. If `work` throws, nothing is written. */
  async transact<Value>(
    mode: IDBTransactionMode,
    work: (transaction: Transaction) => Value | Promise<Value>,
    timeoutMs = this.timeoutMs,
  ): Promise<Value> {
    if (this.retired) return new Promise(() => {});
    let timer: ReturnType<typeof setTimeout> | undefined;
    const silence = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        this.timeoutMs = Math.min(2 * timeoutMs, LONGEST_TIMEOUT_MS);
        reject(new Error('Storage did not answer'));
      }, timeoutMs);
    });
    try {
      this.connection ??= createStore(...DATABASE_NAMES);
      const value = await Promise.race([
        this.connection(mode, (store) => this.run(store, work)),
        silence,
      ]);
      this.isStalled = false;
      return value;
    } catch (error) {
      // Safari can leave a connection dead without closing it; only a new one recovers.
      this.connection = undefined;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Repeats `task` until it succeeds. The player is told for as long as any task is failing. */
  async keepTrying<Value>(task: () => Promise<Value>, onFailure?: () => void): Promise<Value> {
    for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
      try {
        const value = await task();
        if (this.failing.delete(task) && this.failing.size === 0) this.publish('saving');
        return value;
      } catch {
        this.markFailing(task);
        onFailure?.();
        await sleep(wait);
      }
    }
  }

  /** Reads for a player who is waiting. While storage is stalled, nobody waits for it again. */
  ask<Value>(
    task: () => Promise<Value>,
    patienceMs = this.isStalled ? 0 : PATIENCE_MS,
  ): Answer<Value> {
    let eventually!: Promise<Value>;
    const soon = new Promise<Value | undefined>((resolve) => {
      const giveUp = (): void => {
        clearInterval(timer);
        this.isStalled = true;
        this.markFailing(task);
        resolve(undefined);
      };
      let left = patienceMs;
      const timer = setInterval(
        () => (left -= PATIENCE_STEP_MS) <= 0 && giveUp(),
        PATIENCE_STEP_MS,
      );
      eventually = this.keepTrying(task, giveUp).finally(() => clearInterval(timer));
      void eventually.then(resolve);
    });
    return { soon, eventually };
  }

  private markFailing(task: unknown): void {
    if (this.failing.size === 0) this.publish('not-saving');
    this.failing.add(task);
  }

  private async run<Value>(
    store: IDBObjectStore,
    work: (transaction: Transaction) => Value | Promise<Value>,
  ): Promise<Value> {
    const transaction = new Transaction(store, (flaw, repair) => {
      this.publish(flaw);
      if (repair) void this.keepTrying(() => this.transact('readwrite', repair));
    });
    // A read is done when it has its answer, though it may have asked for more in the background.
    if (store.transaction.mode === 'readonly') return work(transaction);

    const written = (async (): Promise<Value> => {
      try {
        const value = await work(transaction);
        // Without this, a reload discards a transaction that is waiting only for its callbacks.
        store.transaction.commit();
        return value;
      } catch (error) {
        store.transaction.abort();
        throw error;
      }
    })();
    const [value] = await Promise.all([written, promisifyRequest(store.transaction)]);
    return value;
  }
}
