import { bearsOut, type Replay } from '@longbar/match';
import { fitsNgf, writeNgf } from '@longbar/match/ngf';
import type { Command } from 'commander';
import { choiceFlag, numberFlag } from './flags';
import { loadPageWriter, systemLanguages } from './game-folder';
import { nameOf, STANDARD_INPUT } from './input';
import { Fault, print, report } from './output';
import { readReplays } from './read-replay';

const ABOUT = `Writes a replay in another format to standard output.`;

const MORE_HELP = `
Formats:
  html  A web page that needs no network. It plays the replay, and lets its
        reader race it and save an answer. It is in the system's language
  ngf   A NestrisChamps recording, which holds one game

Examples:
  longbar export --to html best.longbar > best.html
  longbar export --to ngf best.longbar > best.ngf
  longbar export --to ngf --game 2 final.longbar > second-player.ngf`;

const MOST_GAMES = 9999;

/** One player's game, and the replay that it is in. */
interface Chosen {
  replay: Replay;
  index: number;
}

interface Format {
  /** How many of the replay's games the output holds. */
  gamesHeld(replay: Replay): number;
  write(chosen: Chosen, file: string): Promise<string | Uint8Array>;
}

const FORMATS = {
  html: {
    gamesHeld: ({ players }) => players.length,
    async write({ replay }) {
      return (await loadPageWriter()).writeReplayPage(systemLanguages(), replay);
    },
  },
  ngf: {
    gamesHeld: () => 1,
    async write({ replay, index }, file) {
      const { recording } = replay.players[index] ?? replay.players[0];
      if (!fitsNgf(recording))
        throw new Fault(
          `${file}: its field is not 10 by 20 or it is not scored as on the NES, and ngf holds no other game`,
        );
      if (process.stdout.isTTY) throw new Fault('ngf is not text; send it to a file, as with "> game.ngf"');
      return writeNgf(recording);
    },
  },
} satisfies Record<string, Format>;

async function exportReplay(file: string, { to, game }: { to: keyof typeof FORMATS; game?: number }): Promise<void> {
  const games = (await readReplays('longbar export', file)).flatMap((replay) =>
    replay.players.map((_, index): Chosen => ({ replay, index })),
  );
  const chosen = games[(game ?? 1) - 1];
  if (!chosen) throw new Fault(`${nameOf(file)}: it has no game ${game}, only ${games.length}`);
  if (!chosen.replay.players.every(bearsOut))
    throw new Fault(`${nameOf(file)}: it does not play out to the result that it claims`);
  const format: Format = FORMATS[to];
  await print(await format.write(chosen, nameOf(file)));
  if (game === undefined && format.gamesHeld(chosen.replay) < games.length)
    report(
      'longbar export',
      `${nameOf(file)}: this is the first of its ${games.length} games; choose another with --game`,
    );
}

export function declare(command: Command): void {
  command
    .description(ABOUT)
    .addHelpText('after', MORE_HELP)
    .argument('[FILE]', 'The file to read; none, or -, is standard input')
    .addOption(choiceFlag('--to <FORMAT>', 'The format', Object.keys(FORMATS)).makeOptionMandatory())
    .addOption(numberFlag('--game <N>', 'Which game of a file that has several', 1, MOST_GAMES))
    .allowExcessArguments(false)
    .action((file: string | undefined, options) => exportReplay(file ?? STANDARD_INPUT, options));
}
