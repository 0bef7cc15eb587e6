import * as v from 'valibot';

/**
 * localStorage, for what must be read or written synchronously. It can be denied or full, and a
 * killed browser forgets its latest writes, so it never holds the only lasting copy of anything.
 */

const PREFIX = 'pocket-tiles/';

export function writeLocal(name: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // IndexedDB's own failures are the ones that the player hears about.
  }
}

export function readLocal<Value>(name: string, schema: v.GenericSchema<Value>): Value | undefined {
  try {
    // Absence must not throw: the first error makes the engine parse the whole script again.
    const parsed = v.safeParse(schema, JSON.parse(localStorage.getItem(PREFIX + name) ?? 'null'));
    return parsed.success ? parsed.output : undefined;
  } catch {
    return undefined;
  }
}

export function localNames(prefix: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + prefix))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
