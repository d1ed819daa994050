import { levelPickOf } from '../formats/level-pick';
import { sameHandicap } from '../model/handicap';
import { matchAt, matchOf } from '../model/match';
import { sameOptions } from '../model/options';
import { stationOfGuest } from '../model/person';
import { isRuling, type Ruling } from '../model/ruling';
import type { ClientMessageOf, Command } from '../protocol/messages';
import { mayRelease } from '../protocol/view';
import type { SavedMember } from '../saved/saved-room';
import { takeClaim } from './claims';
import { expel, leave } from './departure';
import { takeFriendly } from './friendlies';
import { actsAsHost, handOver, passHostOn } from './host-role';
import { changeLineup, enter } from './lineup';
import { abortRound, endMatch, giveUpPlace } from './match';
import { changeOptions } from './options';
import { carryOut } from './organiser';
import { takeDetails } from './people';
import { checkIn } from './roster';
import { interrupt, pause, resume, takeFinish, takeStall } from './round';
import {
  clearReadiness,
  type Draft,
  deviceOf,
  eventOf,
  findMember,
  isEntrant,
  isPresent,
  type PlayerState,
  plain,
  playerIn,
  presenceOf,
  type RoundState,
  roundOf,
  runningRounds,
  setAway,
} from './state';
import { busyDevices, stationAt } from './stations';
import { viewsOf } from './view';
import { takeAttempt } from './window';

const SENDERS = {
  anyone: () => true,
  member: (_, { kind }) => kind !== 'screen',
  /** The sender must play in the running round that the command names. */
  player: (draft, { id }, command) => 'round' in command && roundOf(draft, id)?.id === command.round,
  station: (draft, { id }) => stationAt(draft, id) !== undefined,
  host: (draft, { id }) => actsAsHost(draft, id),
  hostOrOwner: (draft, { id }) => actsAsHost(draft, id) || id === draft.saved.owner,
} satisfies Record<string, (draft: Draft, sender: SavedMember, command: Command) => boolean>;

type Handler<Message> = (draft: Draft, command: Message, sender: SavedMember) => void;

const COMMANDS: {
  [Type in Exclude<Command, Ruling>['type']]: [from: keyof typeof SENDERS, obey: Handler<ClientMessageOf<Type>>];
} = {
  leave: ['anyone', (draft, _, sender) => leave(draft, sender)],
  details: ['member', takeDetails],
  claim: ['member', takeClaim],
  'check-in': ['station', checkIn],
  away: ['member', (draft, { away }, sender) => setAway(presenceOf(draft, sender), away ? draft.now : null)],
  ready: ['member', takeReady],
  attempt: ['member', takeAttempt],
  seat: ['member', takeWish],
  level: ['member', takeLevel],
  friendly: ['member', takeFriendly],
  watch: ['member', (draft, { match }, sender) => Object.assign(presenceOf(draft, sender), { watching: match })],
  release: ['member', release],
  finish: ['player', inOwnRound(takeFinish)],
  pause: ['player', inOwnRound(pause)],
  interrupt: ['player', inOwnRound(interrupt)],
  resume: ['player', inOwnRound(resume)],
  stood: ['player', inOwnRound(takeStall)],
  host: ['hostOrOwner', onMember(handOver)],
  abort: ['host', abort],
  options: ['host', (draft, { options }) => changeOptions(draft, options)],
  pin: ['host', changePin],
  // A host in a browser would shut itself out.
  browsers: [
    'host',
    ({ saved }, { allowed }, { inBrowser }) => Object.assign(saved, { browsers: allowed || inBrowser }),
  ],
  remove: ['host', onMember(remove)],
  handicap: ['host', onMember(giveHandicap)],
  feature: ['host', ({ saved }, { match }) => Object.assign(saved, { featured: match })],
};

/**
 * A ruling is the host's, and gets an answer. Any other command that is out of place is ignored, not refused: an honest
 * client may have sent it just before the room changed.
 */
export function obey(draft: Draft, sender: SavedMember, command: Command): void {
  if (isRuling(command)) {
    draft.outputs.push({
      type: 'ruled',
      fault: actsAsHost(draft, sender.id) ? carryOut(draft, command) : 'not-host',
    });
    return;
  }
  const [from, handler] = COMMANDS[command.type];
  if (SENDERS[from](draft, sender, command)) (handler as Handler<Command>)(draft, command, sender);
}

function inOwnRound<Message>(
  act: (draft: Draft, round: RoundState, player: PlayerState, command: Message) => void,
): Handler<Message> {
  return (draft, command, { id }) => {
    const round = roundOf(draft, id) as RoundState;
    act(draft, round, playerIn(round, id) as PlayerState, command);
  };
}

/** For a command about another member, who may have left. */
function onMember<Message extends { member: number }>(
  act: (draft: Draft, member: SavedMember, command: Message) => void,
): Handler<Message> {
  return (draft, command) => {
    const member = findMember(draft, command.member);
    if (member && member.kind !== 'screen') act(draft, member, command);
  };
}

function takeReady(draft: Draft, { ready, options }: ClientMessageOf<'ready'>, sender: SavedMember): void {
  const { saved } = draft;
  if (matchOf(saved, sender.id)?.playing !== false) return;
  // The host knows of its own change before the room has told it.
  const hasSeenOptions = sender.id === saved.host || sameOptions(options ?? saved.options, saved.options);
  // A match must not start the moment that another person's game on the same device ends.
  const isFree = !busyDevices(draft).has(deviceOf(draft, sender.id));
  presenceOf(draft, sender).ready = ready && hasSeenOptions && isFree && isPresent(draft, sender.id);
}

/** The opponent has no say, and so stays ready. */
function takeLevel(draft: Draft, { level }: ClientMessageOf<'level'>, { id }: SavedMember): void {
  const match = matchOf(draft.saved, id);
  if (match?.playing !== false) return;
  const pick = levelPickOf(eventOf(draft), match, draft.saved.options.level);
  if (pick?.picker === id && level >= pick.range.min && level <= pick.range.max) match.picked = { by: id, level };
}

/** While an event runs, the queue is for the next one, and for the host to take latecomers from. */
function takeWish(draft: Draft, { wanted }: ClientMessageOf<'seat'>, sender: SavedMember): void {
  if (sender.arriving || stationOfGuest(draft.saved, sender.id)) return;
  sender.declined = !wanted;
  if (!wanted) giveUpPlace(draft, sender.id, true);
  else if (!isEntrant(draft, sender.id)) changeLineup(draft, (lineup) => enter(lineup, sender.id));
}

/** In an event, the player who is away loses that one match. */
function release(draft: Draft, { member: away }: ClientMessageOf<'release'>, { id }: SavedMember): void {
  const { saved, live } = draft;
  if (!mayRelease(viewsOf({ saved: plain(saved), live: plain(live) })(id), id, away)) return;
  const match = matchOf(saved, away);
  if (match && isEntrant(draft, away)) endMatch(draft, match, match.players[0] === away ? 1 : 0);
  else giveUpPlace(draft, away, false);
  if (saved.host === away) passHostOn(draft, findMember(draft, away) as SavedMember, true);
}

function abort(draft: Draft, { round }: ClientMessageOf<'abort'>): void {
  const match = matchAt(draft.saved, runningRounds(draft).find(({ id }) => id === round)?.match);
  if (match) abortRound(draft, match);
}

function changePin(draft: Draft, message: ClientMessageOf<'pin'>): void {
  const pin = message.pin ?? (draft.live.publicUrl === null ? null : draft.saved.firstPin);
  if (pin !== draft.saved.pin) clearReadiness(draft);
  draft.saved.pin = pin;
}

function remove(draft: Draft, guest: SavedMember): void {
  if (guest.id !== draft.saved.host && guest.id !== draft.saved.owner) expel(draft, guest, 'removed');
}

function giveHandicap(draft: Draft, member: SavedMember, { handicap }: ClientMessageOf<'handicap'>): void {
  if (sameHandicap(member.handicap, handicap)) return;
  member.handicap = handicap;
  const match = matchOf(draft.saved, member.id);
  if (match && !match.race) clearReadiness(draft, match.players);
}
