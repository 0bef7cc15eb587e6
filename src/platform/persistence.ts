/** Asks the browser not to evict the app's data. Firefox puts the question to the player. */
export async function requestPersistence(): Promise<void> {
  if (!(await isPersistent())) await navigator.storage?.persist?.().catch(() => false);
}

async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}
