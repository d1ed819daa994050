/** Resolves once the text has been taken, so that a slow reader holds the command back. */
export function print(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, (error) => error || resolve()));
}

/** A reader such as `head` closes the pipe when it has seen enough, which is no fault. */
export function endQuietlyOnClosedPipe(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // Windows reports a closed pipe as EOF.
    if (error.code === 'EPIPE' || error.code === 'EOF') process.exit();
    console.error(`longbar: cannot write the output: ${error.message}`);
    process.exit(1);
  });
}

/** Spells out the characters that a terminal would obey or hide. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\u200b\ufeff]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
