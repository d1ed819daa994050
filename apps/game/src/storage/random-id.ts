/** 16 hex digits that nobody can guess. `crypto.randomUUID` would do, but a plain http page has none. */
export function randomId(): string {
  return [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
