/** Ends the process with a message if the text is no whole number above 0. */
export function wholeFlag(name: string, text: string | undefined, fallback: number): number {
  if (/^[1-9]\d{0,8}$/.test(text ?? String(fallback))) return Number(text ?? fallback);
  console.error(`--${name} is "${text}"; use a whole number from 1 to 999999999.`);
  process.exit(2);
}
