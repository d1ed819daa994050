// Decides who is sent which snapshots. Sending all of them to everyone would take over 100 Mbit/s in a full room.
import { ENDING_FRAMES, type Snapshot } from '@longbar/engine';
import { suitsRelease1 } from '../protocol/game-schemas';
import { isLongerThan, LIMITS, WAITS } from '../protocol/limits';
import type { HostMessageOf } from '../protocol/messages';
import { type LiveScore, nearestRivals } from '../protocol/rivals';
import { SEATS } from '../protocol/seat';
import { seatsShown } from '../room/phase';
import { rankRace } from '../room/ranking';
import { indexIn, isOver, type RoundState } from '../room/state';
import type { MemberLink } from './member-link';
import type { Relay } from './relay';

/** A race's snapshots a second: for all members together, and for each screen. At 450 bytes they make under 10 Mbit/s. */
const WELLS_PER_SECOND = { members: 2200, screen: 480 };
const FRAMES_PER_SECOND = 60;

export interface RelayedRound {
  round: RoundState;
  relay: Relay;
}

/** Whether a link sees a round as two seats. In a race, only release 1 does. */
function seesSeats(link: MemberLink, { race }: RoundState): boolean {
  return !race || !link.revision;
}

/** The frames that a game has shown, with those of its ending. */
function ageOf({ frame, ending, step }: Snapshot): number {
  return frame + (ending ? step : 0);
}

function isDue(snapshot: Snapshot, sent: Snapshot | null, gap: number): boolean {
  if (!sent || snapshot.ending !== sent.ending || snapshot.step >= ENDING_FRAMES) return true;
  return ageOf(snapshot) - ageOf(sent) >= gap;
}

function sendWell(link: MemberLink, round: number, racer: number, snapshot: Snapshot, json: string): void {
  link.wells.set(racer, snapshot);
  link.sendSnapshot(racer, `{"type":"well","round":${round},"racer":${racer},"snapshot":${json}}`);
}

export function sendSeat(link: MemberLink, round: number, seat: number, json: string): void {
  link.sendSnapshot(seat, `{"type":"snapshot","round":${round},"seat":${seat},"snapshot":${json}}`);
}

/** A match of two goes out whole. A race goes out at once too, but each link gets only so many frames of so many wells. */
export function forward(links: readonly MemberLink[], round: RoundState, player: number, snapshot: Snapshot): void {
  const json = JSON.stringify(snapshot);
  for (const link of links) {
    if (link.round !== round.id || link.member === round.players[player]?.id) continue;
    if (seesSeats(link, round)) {
      const seat = seatsShown(round, link.member).indexOf(player);
      if (seat >= 0) sendSeat(link, round.id, seat, json);
    } else {
      const sent = link.wells.get(player);
      if (sent !== undefined && isDue(snapshot, sent, link.gap)) sendWell(link, round.id, player, snapshot, json);
    }
  }
}

/** For a link that has only now come to see a round. Its own game is among them, as its client may not be the one that played it. */
export function catchUp(link: MemberLink, { round, relay }: RelayedRound): void {
  const players = seatsShown(round, link.member);
  for (const seat of SEATS) {
    const isOwn = round.players[players[seat]]?.id === link.member;
    if (isOwn ? link.revision : seesSeats(link, round))
      sendSeat(link, round.id, seat, JSON.stringify(relay.games[players[seat]]?.snapshot));
  }
}

function scoresOf({ round, relay }: RelayedRound): LiveScore[] {
  const games = round.players.map(({ id }, index) => ({ id, result: relay.games[index]?.snapshot ?? null }));
  const ranked = rankRace(round.players[0].setup.mode, games);
  return ranked.map(({ id, place, result }) => [id, place, result?.score ?? 0, result?.lines ?? 0]);
}

/** A racer who is still going sees its nearest rivals, and anyone else all the wells. A CPU needs none. */
function chooseWells(
  link: MemberLink,
  { round, relay }: RelayedRound,
  order: number[],
  share: number,
  now: number,
): void {
  const isGoing = (index: number): boolean => {
    const { recording, forfeit } = round.players[index] ?? {};
    return recording === 'awaited' && !forfeit && !isOver(round);
  };
  const own = indexIn(round, link.member);
  const ids = link.member !== null && isGoing(own) ? nearestRivals(order, link.member) : order;
  const wanted = link.kind === 'cpu' ? [] : ids.map((id) => indexIn(round, id)).filter((index) => index !== own);
  const rate = link.kind === 'screen' ? WELLS_PER_SECOND.screen : share;
  link.gap = Math.ceil((FRAMES_PER_SECOND * Math.max(1, wanted.filter(isGoing).length)) / rate);
  link.wells = new Map(wanted.map((index) => [index, link.wells.get(index) ?? null]));
  for (const [index, sent] of link.wells) {
    const game = relay.games[index];
    // The last snapshot of a game that stands still may have been passed over.
    if (game && game.snapshot !== sent && (!sent || now - game.movedAt >= WAITS.scores))
      sendWell(link, round.id, index, game.snapshot, JSON.stringify(game.snapshot));
  }
}

/** Due every `WAITS.scores`. A player in a match of two has both its scores already. */
export function sendScores(links: readonly MemberLink[], rounds: readonly RelayedRound[], now: number): void {
  const listening = links.filter(({ member, revision }) => member && revision);
  const scored = rounds.map((each) => ({ ...each, scores: scoresOf(each) }));
  const scores = scored.filter(({ round }) => !isOver(round)).flatMap((each) => each.scores);
  const text = JSON.stringify({ type: 'scores', scores } satisfies HostMessageOf<'scores'>);
  const share = WELLS_PER_SECOND.members / listening.filter(({ kind }) => kind === 'person').length;
  for (const link of listening) {
    const shown = scored.find(({ round }) => round.id === link.round);
    const isInDuel = shown && link.plays && !shown.round.race && !isOver(shown.round);
    if (link.kind !== 'cpu' && !isInDuel) link.sendScores(text);
    if (shown?.round.race)
      chooseWells(
        link,
        shown,
        shown.scores.map(([id]) => id),
        share,
        now,
      );
  }
}

/** The checked recordings of the two seats. Of a race, each racer has its own already. */
export function sendRecordings(link: MemberLink, { round, relay }: RelayedRound): void {
  for (const seat of round.race ? [] : SEATS) {
    const { recording } = relay.games[seat];
    if (!recording) continue;
    // Release 1 would cut the link at a long one, and save a replay that is false if it has a speed of its own.
    const fits =
      link.revision ||
      (suitsRelease1(recording.setup) && !isLongerThan(JSON.stringify(recording), LIMITS.messageBytes - 100));
    if (fits) link.send({ type: 'recording', round: round.id, seat, recording });
  }
}
