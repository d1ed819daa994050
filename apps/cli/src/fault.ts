/** Something that the user can mend. Its message says where, and why. */
export class Fault extends Error {}

/** Spells out the characters that a terminal would obey or hide. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\u200b\ufeff]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function report(program: string, cause: string): void {
  console.error(`${program}: ${printable(cause)}`);
}
