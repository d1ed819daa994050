// Decides who is sent which snapshots. Sending all of them to everyone would take over 100 Mbit/s in a full room.
import { ENDING_FRAMES, type Snapshot } from '@longbar/engine';
import { LIMITS, WAITS } from '../model/limits';
import { SEATS } from '../model/seat';
import type { HostMessageOf } from '../protocol/messages';
import { type LiveScore, nearestRivals } from '../protocol/rivals';
import { indexIn, isOver } from '../protocol/view';
import { rankRace } from '../room/ranking';
import type { RoundState } from '../room/state';
import type { MemberLink } from './member-link';
import type { Relay } from './relay';

/** A race's snapshots a second: for all members together, and for each screen. At 450 bytes they make under 10 Mbit/s. */
const WELLS_PER_SECOND = { members: 2200, screen: 480 };
const FRAMES_PER_SECOND = 60;

export interface RelayedRound {
  round: RoundState;
  relay: Relay;
}

/** The frames that a game has shown, with those of its ending. */
function ageOf({ frame, ending, step }: Snapshot): number {
  return frame + (ending ? step : 0);
}

function isDue(snapshot: Snapshot, sent: Snapshot | null, gap: number): boolean {
  if (!sent || snapshot.ending !== sent.ending || snapshot.step >= ENDING_FRAMES) return true;
  return ageOf(snapshot) - ageOf(sent) >= gap;
}

export function sendWell(link: MemberLink, round: number, player: number, snapshot: Snapshot, json?: string): void {
  if (link.wells.has(player)) link.wells.set(player, snapshot);
  const start = `{"type":"snapshot","round":${round},"player":${player},"snapshot":`;
  link.sendSnapshot(
    player + LIMITS.entrants * (link.others.indexOf(round) + 1),
    `${start}${json ?? JSON.stringify(snapshot)}}`,
  );
}

/** A round of two goes out whole. A race goes out at once too, but each link gets only so many frames of so many wells. */
export function forward(links: readonly MemberLink[], round: RoundState, player: number, snapshot: Snapshot): void {
  const json = JSON.stringify(snapshot);
  for (const link of links) {
    const isShown = link.round === round.id || link.others.includes(round.id);
    if (!isShown || link.member === round.players[player]?.id) continue;
    const sent = link.wells.get(player);
    if (!round.race || (sent !== undefined && isDue(snapshot, sent, link.gap)))
      sendWell(link, round.id, player, snapshot, json);
  }
}

/** Sends the wells to a link that has only now come to see a round. Its own is sent too, as a new client lacks it. */
export function catchUp(link: MemberLink, { round, relay }: RelayedRound): void {
  for (const [player, { snapshot }] of relay.games.entries())
    if (!round.race || round.players[player]?.id === link.member) sendWell(link, round.id, player, snapshot);
}

function scoresOf({ round, relay }: RelayedRound): LiveScore[] {
  const games = round.players.map(({ id }, index) => ({ id, result: relay.games[index]?.snapshot ?? null }));
  const ranked = rankRace(round.players[0].setup.mode, games);
  return ranked.map(({ id, place, result }) => [id, place, result?.score ?? 0, result?.lines ?? 0]);
}

/** A racer who is still going sees its nearest rivals, and anyone else all the wells. A CPU needs none. */
function chooseWells(
  link: MemberLink,
  shown: RelayedRound & { scores: LiveScore[] },
  share: number,
  now: number,
): void {
  const { round, relay } = shown;
  const order = shown.scores.map(([id]) => id);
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
      sendWell(link, round.id, index, game.snapshot);
  }
}

/** Due every `WAITS.scores`. A player in a match of two has both its scores already. */
export function sendScores(
  links: readonly MemberLink[],
  rounds: readonly RelayedRound[],
  now: number,
  secondsLeft?: number,
): void {
  const listening = links.filter(({ isWelcomed }) => isWelcomed);
  const scored = rounds.map((each) => ({ ...each, scores: scoresOf(each) }));
  const scores = scored.filter(({ round }) => !isOver(round)).flatMap((each) => each.scores);
  const text = JSON.stringify({ type: 'scores', scores, secondsLeft } satisfies HostMessageOf<'scores'>);
  const share = WELLS_PER_SECOND.members / listening.filter(({ kind }) => kind === 'person').length;
  for (const link of listening) {
    const shown = scored.find(({ round }) => round.id === link.round);
    const isInDuel = shown && link.plays && !shown.round.race && !isOver(shown.round);
    if (link.kind !== 'cpu' && !isInDuel) link.sendScores(text);
    if (shown?.round.race) chooseWells(link, shown, share, now);
  }
}

/** Sends the checked recordings of a round of two. In a race, each racer has its own already. */
export function sendRecordings(link: MemberLink, { round, relay }: RelayedRound): void {
  for (const player of round.race ? [] : SEATS) {
    const { recording } = relay.games[player];
    if (recording) link.send({ type: 'recording', round: round.id, player, recording });
  }
}
