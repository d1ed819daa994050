import { randomBytes, randomInt } from 'node:crypto';
import {
  type FileKind,
  formatAddress,
  isLoopback,
  isLoopbackOnly,
  lanAddresses,
  type OpenRoom,
  openRoom,
  type RoomFiles,
} from '@longbar/net';
import type { Command } from 'commander';
import { GAME_FOLDER } from '../game-folder';
import { Fault, print, printable } from '../output';
import { untilStopped } from '../signals';
import { describeUnsaved, openFiles } from './files';
import { addFlags, type Flags, type Request, requestOf } from './request';
import { readRoster } from './roster-file';

const ABOUT = `Runs a room with no window and prints its http:// address. Whoever opens that
address plays or watches. Whoever opens the organiser's link, which is printed
too, runs the room; until then the first to come does, except with --public-url.
Add /screen to the address for an audience. Ctrl+C stops it.`;

const MORE_HELP = `
Examples:
  longbar serve
  longbar serve --port 8000 --pin 4821
  longbar serve --state party.json
  longbar serve --format knockout --players 8 --level 18 --results cup.json
  longbar serve --format knockout --seeding window --window 30 --cut 8
  longbar serve --host 127.0.0.1 --port 0
  longbar serve --public-url https://club.example`;

/** With the wait after wrong PINs, guessing one takes a hundred addresses a year. */
const MADE_UP_PIN = { least: 10_000_000, beyond: 100_000_000 };

interface Opened {
  room: OpenRoom;
  files: RoomFiles;
  organiserKey: string;
  pin: string | null;
}

function explain({ code, syscall, message }: NodeJS.ErrnoException, { port, host }: Request): string {
  if (code === 'EADDRINUSE') return `port ${port} is in use; choose another with --port, or --port 0 for a free one`;
  if (code === 'EACCES') return `this user may not open port ${port}; choose another, above 1023, with --port`;
  if (code === 'EADDRNOTAVAIL' || syscall === 'getaddrinfo') {
    return `"${host}" is not an address of this machine, which has ${lanAddresses().join(', ')}`;
  }
  return `cannot open port ${port}: ${message}`;
}

async function open(request: Request): Promise<Opened> {
  const { port, host, proxy, paths, options, startsAt } = request;
  const roster = request.roster === undefined ? undefined : await readRoster(request.roster);
  const { files, saved } = await openFiles(paths);
  const organiserKey = saved?.organiserKey ?? randomBytes(12).toString('hex');
  const pin = request.pin ?? (proxy ? (saved?.pin ?? String(randomInt(MADE_UP_PIN.least, MADE_UP_PIN.beyond))) : null);
  // A room that the desktop app saved belongs to nobody here.
  const terms = saved
    ? { saved: { ...saved, key: null, owner: null, organiserKey, ...(pin !== null && { pin, firstPin: pin }) } }
    : { options, key: null, organiserKey, pin, startsAt };
  const room = await openRoom({ ...terms, port, host, proxy, roster, files, gameFolder: GAME_FOLDER }).catch(
    (error) => {
      throw new Fault(explain(error, request));
    },
  );
  if (saved) console.error(printable(`Carrying on the room that was saved in ${paths.state}.`));
  if (roster) console.error(printable(`The roster has ${roster.length}: ${roster.join(', ')}`));
  return { room, files, organiserKey, pin };
}

/** Where a room that listens on `host` can be reached, the likeliest first. */
function hostsOf(host = '::'): string[] {
  if (isLoopbackOnly() || host === '::') return lanAddresses();
  return host === '0.0.0.0' ? lanAddresses('IPv4') : [host];
}

/** Reports each change of the room's addresses, and also if there are none at the start. */
function reportAddresses(room: OpenRoom): () => void {
  let first = true;
  return room.watchAddresses((addresses) => {
    if (addresses.length === 0) console.error('The room is on no network. It stays open, and waits for one.');
    else if (!first) console.error(`The network has changed. The room is now at http://${addresses.join(', http://')}`);
    first = false;
  });
}

async function sayWhere({ host, proxy }: Request, { room, organiserKey, pin }: Opened): Promise<void> {
  const hosts = hostsOf(host);
  const links = hosts.map((each) => printable(`http://${formatAddress({ host: each, port: room.port })}`));
  const address = proxy?.url ?? links[0];
  await print(`${address}\n`);
  if (proxy) {
    console.error(`The proxy should pass it on to ${links.join(' or ')}`);
    console.error(printable(`The PIN, to give to your guests: ${pin}`));
  } else for (const other of links.slice(1)) console.error(`Also at ${other}`);
  console.error(`The organiser's link, to keep to yourself: ${address}/?organiser=${organiserKey}`);
  if (!proxy && hosts.every(isLoopback)) console.error('Only this machine can reach the room.');
  console.error(
    'Open the address in a browser to play or watch, or add /screen for an audience. Ctrl+C stops the room.',
  );
}

export async function serve(flags: Flags): Promise<void> {
  const request = requestOf(flags);
  const stopped = untilStopped();
  const opened = await open(request);
  const { room, files } = opened;
  let unsaved: FileKind[] = [];
  try {
    await sayWhere(request, opened);
    await stopped.finally(reportAddresses(room));
  } finally {
    unsaved = await room.close(request.paths.state !== undefined);
  }
  if (unsaved.length > 0)
    throw new Fault(`stopped with changes unsaved. ${unsaved.map((kind) => describeUnsaved(files, kind)).join('; ')}`);
}

export function declare(command: Command): void {
  addFlags(command)
    .description(ABOUT)
    .addHelpText('after', MORE_HELP)
    .action((flags: Flags) => serve(flags));
}
