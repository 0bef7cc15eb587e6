/** A module's id with forward slashes: on Windows, Rolldown may give it with backslashes. */
export function modulePath(id: string): string {
  return id.replaceAll('\\', '/');
}
