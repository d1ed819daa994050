/** The buttons held on one frame, as a sum of `Button` bits. */
export type Buttons = number;

export const Button = {
  left: 1,
  right: 2,
  down: 4,
  clockwise: 8,
  counterClockwise: 16,
  hardDrop: 32,
  hold: 64,
} as const;

/** One letter for each bit of `Button`, lowest first. */
const BUTTON_LETTERS = 'LRDABFH';
export const CARTRIDGE_LETTERS = 'LRDAB';

/** A stretch of frames with the same buttons held. */
export interface Run {
  frames: number;
  buttons: Buttons;
}

export function formatButtons(buttons: Buttons): string {
  return [...BUTTON_LETTERS].filter((_, bit) => buttons & (1 << bit)).join('') || '.';
}

export function parseButtons(text: string, letters: string = BUTTON_LETTERS): Buttons {
  if (text === '.') return 0;
  if (text === '') throw new SyntaxError('no buttons are named; write "." for none');
  let buttons = 0;
  for (const letter of text) {
    const bit = letters.indexOf(letter);
    if (bit < 0) throw new SyntaxError(`"${text}" has the unknown button "${letter}"; use ${letters}, or "." for none`);
    buttons |= 1 << bit;
  }
  return buttons;
}

export function formatRuns(runs: readonly Run[]): string {
  return runs.map((run) => run.frames + formatButtons(run.buttons)).join(' ');
}

/** Reads text such as `12B 1. 20DB` one run at a time, so that a long game is not parsed all at once. */
export function* parseRuns(text: string, letters: string = BUTTON_LETTERS): Generator<Run, void> {
  for (const [word] of text.matchAll(/\S+/g)) {
    const [, count, names] = /^(\d+)(\D+)$/.exec(word) ?? [];
    const frames = Number(count);
    if (names === undefined || frames < 1 || !Number.isSafeInteger(frames)) {
      throw new SyntaxError(`"${word.slice(0, 40)}" is not a number of frames and buttons, such as 20DB or 3.`);
    }
    yield { frames, buttons: parseButtons(names, letters) };
  }
}
