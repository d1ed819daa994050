/** An error that the user can fix. The message says where, and why. */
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

/** Windows reports a closed pipe as EOF. */
const CLOSED_PIPE = ['EPIPE', 'EOF'];

// Each write's callback gets its error; with no listener, the stream would throw it as well.
process.stdout.on('error', () => {});

/**
 * Resolves once the text has been taken, so that a slow reader holds the command back.
 * Gives false if a reader such as `head` has seen enough and closed the pipe, which is no fault.
 */
export function print(text: string | Uint8Array): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error || CLOSED_PIPE.includes(error.code ?? '')) resolve(!error);
      else reject(new Fault(`cannot write the output: ${error.message}`));
    });
  });
}
