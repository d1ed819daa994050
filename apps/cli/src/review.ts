import {
  type Appraisal,
  Coach,
  type Moment,
  type Review,
  readGames,
  reviewOf,
  styleFor,
  type Taps,
  turningPoint,
} from '@longbar/bot';
import { cellsOf, EMPTY, hasBlock, type Piece, PLAIN, TIMINGS, withPiece } from '@longbar/engine';
import { bearsOut, importedHands, pieceNumber, type Replay, type ReplayPlayer } from '@longbar/match';
import type { Command } from 'commander';
import { review as WORDS } from '../../../locales/en.json';
import { FILES_HELP, nameOf } from './input';
import { Fault, print, printable } from './output';
import { forEachReplay } from './read-replay';
import { tapsFlag } from './taps-flag';

const ABOUT = `Grades each placement of each player against the best one that the player's own
hands could have reached. It prints the accuracy, from 0 to 100, and the worst
moments beside the better placements.`;

const MORE_HELP = `
Examples:
  longbar review final.longbar
  longbar review from-console.ngf
  longbar cpu --seed A08809 --level 18 --strength 3 | longbar review --json`;

interface Reviewed extends Review {
  player: ReplayPlayer;
  /** Whether the hands came from `--taps`. */
  isChosen: boolean;
  /** The piece at which a match's winner took the lead. */
  wonAt: number | null;
}

/** Counts on one line of a terminal, which it leaves empty at the end. Prints nothing into a file or a pipe. */
function progressTo(total: number): () => void {
  let [done, shown] = [0, -1];
  return () => {
    const percent = Math.floor((100 * ++done) / total);
    if (!process.stderr.isTTY || percent === shown) return;
    shown = percent;
    process.stderr.write(`\r\x1b[K${done < total ? `Reviewing ${total} pieces: ${percent}%` : ''}`);
  };
}

function reviewsOf({ kind, players, winner }: Replay, taps?: Taps): Reviewed[] {
  const readings = readGames(
    players.map(({ recording }) => recording),
    players.map((player) => (taps ? styleFor(taps, player.recording.setup.region) : importedHands(player))),
  );
  const advance = progressTo(readings.flatMap(({ landings }) => landings).length);
  const reviews = readings.map((reading) => {
    const coach = new Coach(reading.style);
    const judgements = reading.landings.map((landing) => {
      const judgement = coach.judge(landing);
      advance();
      return judgement;
    });
    return reviewOf(reading, judgements);
  });
  return reviews.map((review, index) => {
    const other = reviews[1 - index];
    // A racer may play on after winning, so only a match has a piece at which the lead was won.
    const wonAt = other && kind === 'match' && index === winner ? turningPoint(review, other) : null;
    return { ...review, player: players[index] as ReplayPlayer, wonAt, isChosen: taps !== undefined };
  });
}

function tapRateOf({ player, style }: Reviewed): number {
  return Math.round((10 * TIMINGS[player.recording.setup.region].framesPerSecond) / style.tapGap) / 10;
}

function asJson(file: string, review: Reviewed): string {
  const { player, accuracy, unknown, isCutShort, style, moments, worst, wonAt } = review;
  const cells = (piece: Piece): number[][] => cellsOf(player.recording.setup.rules, piece).map(({ x, y }) => [x, y]);
  const appraised = ({ piece, value, next }: Appraisal) => ({ cells: cells(piece), value, next: next && cells(next) });
  return JSON.stringify({
    file,
    name: player.name,
    accuracy,
    ungraded: unknown ?? (isCutShort ? 'double-speed' : null),
    hands: unknown ? null : { tapsPerSecond: tapRateOf(review), reaction: style.reaction, autoShift: style.autoShift },
    imported: player.imported ? { unread: player.imported.unread } : undefined,
    worst: worst.map(({ piece }) => pieceNumber(player, piece)),
    wonAt,
    placements: moments.map(({ piece, landing, loss, grade, points, health, lines, better, made, best }) => ({
      ...{ piece: pieceNumber(player, piece), frame: landing.frame, loss, grade, points, health, lines },
      ...{ shape: landing.piece.shape, cells: cells(landing.piece) },
      better: better && { cells: cells(better.piece), reason: better.reason, cause: better.cause },
      ...{ value: made.value, best: best.map(appraised) },
    })),
  });
}

/** The placement that was made beside the better one, from the highest block of either. */
function drawn({ landing: { game, piece }, better }: Moment): string[] {
  const plain = game.field.map((row) => row.replace(/[^.]/g, PLAIN));
  const fields = [piece, better?.piece ?? piece].map((each) => withPiece(game.setup.rules, plain, each));
  const rows = plain.map((_, y) => fields.map((field) => field[y] ?? EMPTY));
  const heading = [WORDS.played, WORDS.better].map((word) => word.padEnd(game.setup.rules.width));
  return [heading, ...rows.slice(rows.findIndex((row) => row.some(hasBlock)))].map(
    (row) => `    ${row.join('  ').trimEnd()}`,
  );
}

function asText(file: string, review: Reviewed): string {
  const { player, accuracy, unknown, isCutShort, style, moments, worst, wonAt, isChosen } = review;
  const who = printable(`${file}: ${player.name}`);
  if (unknown) return `${who}: ${WORDS.unknown[unknown]}`;
  if (moments.length === 0) return `${who}: ${WORDS.noPieces}`;
  const hands = style.autoShift ? 'auto-shift' : `${tapRateOf(review)} taps a second`;
  const describe = (moment: Moment): string[] => {
    const { piece, landing, grade, loss, points, better } = moment;
    const why = better ? [WORDS.reasons[better.reason], better.cause && WORDS.causes[better.cause]] : [];
    return [
      `  Piece ${pieceNumber(player, piece)}, frame ${landing.frame}: ${grade}, loss ${loss}, about ${points} points.`,
      `  ${why.filter(Boolean).join(' ')}`,
      ...drawn(moment),
    ];
  };
  return [
    `${who}: ${accuracy === null ? 'no accuracy' : `accuracy ${accuracy}`} over ${moments.length} pieces, with ${hands}`,
    ...(player.imported
      ? [
          `  Imported from a console: the hands are ${isChosen ? 'as given' : 'an estimate'}, and nothing has checked the result.`,
        ]
      : []),
    ...(isCutShort ? [`  ${WORDS.cutShort}`] : []),
    ...(wonAt === null ? [] : [`  Won the lead at piece ${wonAt}.`]),
    ...worst.flatMap(describe),
  ].join('\n');
}

function review(files: string[], { json, taps }: { json?: true; taps?: Taps }): Promise<void> {
  return forEachReplay('longbar review', files, async (replay, file) => {
    if (!replay.players.every(bearsOut))
      throw new Fault(`${nameOf(file)}: it does not reach the result that it claims; see "longbar verify"`);
    for (const each of reviewsOf(replay, taps)) await print(`${(json ? asJson : asText)(nameOf(file), each)}\n`);
    return true;
  });
}

export function declare(command: Command): void {
  command
    .description(ABOUT)
    .addHelpText('after', MORE_HELP)
    .argument('[FILE...]', FILES_HELP)
    .option('--json', 'One line for each player, with every placement')
    .addOption(tapsFlag('Judge for these hands'))
    .action(review);
}
