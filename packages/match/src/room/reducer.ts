import { produce } from 'immer';
import type { ClientMessage, ClientMessageOf, Refusal } from '../protocol/messages';
import { keepingSeries, type Options, optionsSchema, planOf, sameOptions } from '../protocol/options';
import { type Forfeit, mayRelease } from '../protocol/room-view';
import { type Arrival, admit, closeRoom, dismiss, dismissOverdue, expel, passHostOn, setAway } from './admission';
import { enter, isSeated } from './formats/winner-stays';
import { abortRound, clearReadiness, endMatch, giveUpPlace, runRounds } from './match';
import { organise } from './organiser';
import { pairPlayers } from './pairing';
import { interrupt, pause, resume, takeFinish } from './round';
import { moveSpotlight } from './spotlight';
import { startReadyMatches } from './starting';
import {
  type Draft,
  eventOf,
  findMember,
  indexIn,
  isEntrant,
  isRunning,
  type MemberState,
  type Moment,
  matchOf,
  type Output,
  plain,
  playerIn,
  progressOf,
  type RoomState,
  type RunningMatch,
} from './state';
import { viewsOf } from './view';

/** What a member says to the room itself. The other messages stop at the server. */
type Command = Exclude<ClientMessage, { type: 'hello' | 'ack' | 'snapshot' | 'history' | 'replays' }>;

export type RoomInput =
  | ({ type: 'hello' } & Arrival)
  | { type: 'command'; member: number; command: Command }
  /** The member's link is gone, and was last heard at `since`. */
  | { type: 'drop'; member: number; since: number }
  /** The member's link broke one of the room's limits. */
  | { type: 'breach'; member: number; reason: Refusal }
  /** `player` is an index into the round's players. */
  | { type: 'checked'; round: number; player: number; fault: Forfeit | null }
  /** Time has passed, or snapshots have decided a round. */
  | { type: 'time' }
  | { type: 'close' };

/** The room after one input, and what the server must do about it. Pure: `before` is left as it was. */
export function reduce(before: RoomState, input: RoomInput, moment: Moment): { state: RoomState; outputs: Output[] } {
  const outputs: Output[] = [];
  const state = produce(before, (changing) => {
    const draft = { ...moment, state: changing, outputs };
    handle(draft, input);
    if (changing.closed) return;
    runRounds(draft);
    pairPlayers(draft);
    startReadyMatches(draft);
    moveSpotlight(draft);
  });
  return { state, outputs };
}

function runningMatch(state: RoomState, round: number): RunningMatch | undefined {
  return state.matches.filter(isRunning).find((match) => match.round.id === round);
}

function handle(draft: Draft, input: RoomInput): void {
  const { state } = draft;
  if (input.type === 'hello') admit(draft, input);
  else if (input.type === 'time') dismissOverdue(draft);
  else if (input.type === 'close') closeRoom(draft);
  else if (input.type === 'checked') {
    const player = runningMatch(state, input.round)?.round.players[input.player];
    if (player)
      Object.assign(player, input.fault ? { recording: 'refuted', forfeit: input.fault } : { recording: 'checked' });
  } else {
    const member = findMember(state, input.member);
    if (!member) return;
    if (input.type === 'drop') {
      member.droppedAt = input.since;
      setAway(member, input.since);
    } else if (input.type === 'breach') dismiss(draft, member, input.reason);
    else obey(draft, member, input.command);
  }
}

/** A command that is out of place is ignored, not refused: an honest client may have sent it just before the room changed. */
function obey(draft: Draft, member: MemberState, command: Command): void {
  const { state } = draft;
  if (command.type === 'leave') dismiss(draft, member, 'removed');
  else if (member.screen) return;
  else if ('round' in command) obeyForRound(draft, member, command);
  else if (command.type === 'ready') takeReady(state, member, command);
  else if (command.type === 'seat') takeWish(state, member, command.wanted);
  else if (command.type === 'watch') member.watching = command.match ?? undefined;
  else if (command.type === 'away') setAway(member, command.away ? draft.now : null);
  else if (command.type === 'release') release(state, member, command.member);
  else if (command.type === 'host') handOver(state, member, findMember(state, command.member));
  else if (state.host !== member.id) return;
  else if (command.type === 'options') changeOptions(state, asMeant(state, member, command.options));
  else if (command.type === 'pin') {
    if (command.pin !== state.pin) clearReadiness(state);
    state.pin = command.pin;
  } else if (command.type === 'browsers') {
    // A host in a browser would shut itself out.
    state.browsers = command.allowed || member.inBrowser;
  } else if (command.type === 'remove') {
    const guest = findMember(state, command.member);
    if (guest && guest !== member && guest.id !== state.owner) expel(draft, guest, 'removed');
  } else organise(draft, command);
}

function obeyForRound(draft: Draft, { id }: MemberState, command: Extract<Command, { round: number }>): void {
  const match = runningMatch(draft.state, command.round);
  if (!match) return;
  const { round } = match;
  const player = playerIn(round, id);
  if (command.type === 'abort' && draft.state.host === id) abortRound(draft, match);
  if (!player) return;
  if (command.type === 'finish') takeFinish(draft, round, player, command);
  else if (command.type === 'pause') pause(draft, round, player);
  else if (command.type === 'interrupt') interrupt(draft, round, player);
  else if (command.type === 'resume') resume(draft, round, indexIn(round, id));
}

/** While an event runs, the queue is for the next one, and for the host to take latecomers from. */
function takeWish(state: RoomState, member: MemberState, wanted: boolean): void {
  member.declined = !wanted;
  if (!wanted) giveUpPlace(state, member.id, true);
  else if (!isEntrant(state, member.id)) state.lineup = enter(plain(state.lineup), member.id);
}

/** In an event, the player who is away loses that one match. */
function release(state: RoomState, asker: MemberState, player: number): void {
  if (!mayRelease(viewsOf(plain(state))(asker.id), asker.id, player)) return;
  const match = matchOf(state, player);
  if (match && isEntrant(state, player)) endMatch(state, match, match.players[0].id === player ? 1 : 0);
  else giveUpPlace(state, player, false);
  if (state.host === player) passHostOn(state);
}

/** The owner may also take the role back. */
function handOver(state: RoomState, { id }: MemberState, heir: MemberState | undefined): void {
  if (heir && !heir.cpu && !heir.screen && (id === state.host || id === state.owner)) state.host = heir.id;
}

/** Release 1 leaves out the options that it does not know, and does not mean to change them. */
function asMeant(state: RoomState, { legacy }: MemberState, options: Options): Options {
  return legacy ? optionsSchema.parse({ ...plain(state.options), ...options }) : options;
}

function takeReady(state: RoomState, member: MemberState, command: ClientMessageOf<'ready'>): void {
  const match = matchOf(state, member.id);
  if (match ? isRunning(match) : !isSeated(state.lineup, member.id)) return;
  // The host knows of its own change before the room has told it.
  const seen = asMeant(state, member, command.options ?? state.options);
  member.ready =
    command.ready && (member.id === state.host || sameOptions(seen, state.options)) && member.awaySince === null;
}

/** While any round runs, only the title and the pairs of seats can change. An event keeps the plan that it started with. */
function changeOptions(state: RoomState, wanted: Options): void {
  const before = plain(state.options);
  const progress = progressOf(state);
  const wins = progress === 'open' ? state.matches.flatMap((match) => (match.over ? [] : match.wins)) : [];
  const isBusy = state.matches.some(isRunning);
  const { title, pairs } = planOf(wanted);
  const game = isBusy ? before : keepingSeries(wanted, wins);
  const fixed = progress === 'running' && { mode: before.mode, region: before.region, firstTo: before.firstTo };
  const plan = { ...planOf(isBusy || fixed ? before : wanted), title, pairs };
  const options = optionsSchema.parse({ ...game, ...fixed, ...((wanted.plan ?? before.plan) && { plan }) });
  if (sameOptions(options, before)) return;
  if (options.seed !== before.seed) for (const match of state.matches) match.seed = null;
  state.options = options;
  const event = eventOf(state);
  const { mode, region, firstTo } = options;
  if (progress !== 'finished') state.event = { ...event, mode, region, firstTo, plan: { ...event.plan, title } };
  if (!sameOptions({ ...options, plan: undefined }, { ...before, plan: undefined })) clearReadiness(state);
  if (progress === 'open' && progressOf(state) === 'gathering') {
    const wanting = state.members.filter(({ screen, declined }) => !screen && !declined);
    state.lineup = wanting.map(({ id }) => id).reduce(enter, plain(state.lineup));
  }
}
