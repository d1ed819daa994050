import { resultIn } from '@longbar/engine';
import { isLongerThan } from '../model/json';
import { LIMITS } from '../model/limits';
import { findSeat, SEATS } from '../model/seat';
import type { KeptGame } from '../protocol/messages';
import { gameId, parseReplay, type Replay } from '../replay/replay';
import { formatReplay } from '../replay/replay-text';
import type { SavedRoom } from '../saved/saved-room';
import type { RelayedRound } from './broadcast';
import type { Keeper } from './keeping';

/** In characters: some hundreds of games. */
const MOST_IN_MEMORY = 8 * 1024 * 1024;
/** A replay must also fit into the message that carries it. */
const MOST_BYTES = LIMITS.replayBytes - 1000;

/** The checked games of a round that is over, by id. An owner's game has the id under which its own page lists it. */
function replaysOf({ id: room, owner }: SavedRoom, { round, relay }: RelayedRound, date: string): [string, string][] {
  const games = round.players.flatMap(({ id, name }, index) => {
    const { recording, snapshot } = relay.games[index] ?? {};
    return recording && snapshot ? { id, index, player: { name, recording, result: resultIn(snapshot) } } : [];
  });
  const textOf = (players: Replay['players'], winner: Replay['winner']): string =>
    formatReplay({ date, kind: 'match', players, winner });
  const [first, ...rest] = games.map(({ player }) => player);
  if (first && round.phase.kind === 'result') {
    const { winner } = round.phase.verdict;
    const text = textOf(
      [first, ...rest],
      findSeat((at) => games[at]?.index === winner),
    );
    const seat = findSeat((each) => round.players[each].id === owner);
    // Two games of many hours are more than one replay may hold, and are kept apart as a race's are.
    if (!isLongerThan(text, MOST_BYTES)) return [[gameId(room, round.id, seat ?? 'match'), text]];
  }
  return games.map(({ id, player }) => [gameId(room, round.id, `racer${id}`), textOf([player], null)]);
}

/** A room's checked games. The keeper gets them all, and the latest also stay in memory, for a room that has no disk. */
export class ReplayArchive {
  /** By id, the oldest first. */
  private readonly latest = new Map<string, string>();
  private length = 0;

  constructor(private readonly keeper: Keeper) {}

  keep(saved: SavedRoom, relayed: RelayedRound, date: string): void {
    for (const [id, text] of replaysOf(saved, relayed, date)) {
      this.keeper.keepReplay(id, text);
      this.latest.set(id, text);
      this.length += text.length;
    }
    for (const [id, { length }] of this.latest) {
      if (this.length <= MOST_IN_MEMORY) return;
      this.latest.delete(id);
      this.length -= length;
    }
  }

  async find(room: string, { round, racer }: KeptGame): Promise<Replay | null> {
    const parts = racer === undefined ? (['match', ...SEATS] as const) : ([`racer${racer}`] as const);
    for (const id of parts.map((part) => gameId(room, round, part))) {
      const text = this.latest.get(id) ?? (await this.keeper.readReplay(id));
      const read = text && !isLongerThan(text, MOST_BYTES) ? parseReplay(text) : null;
      if (read && 'replay' in read) return read.replay;
    }
    return null;
  }
}
