import { msg as current } from '@lit/localize';

export { str } from '@lit/localize';

/**
 * @lit/localize reassigns its `msg` when a language is loaded. Lazy chunks get a copy of what the
 * inlined first load exports, so they need a function that stays the same.
 */
export const msg = ((...args: unknown[]) => Reflect.apply(current, null, args)) as typeof current;
