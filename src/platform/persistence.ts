/** Asks the browser not to evict the app's data. Firefox puts the question to the player. */
export async function requestPersistence(): Promise<void> {
  const isPersistent = await navigator.storage?.persisted?.().catch(() => false);
  if (!isPersistent) await navigator.storage?.persist?.().catch(() => false);
}
