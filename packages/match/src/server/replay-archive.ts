import { resultIn } from '@longbar/engine';
import { isLongerThan } from '../model/json';
import { LIMITS } from '../model/limits';
import { SEATS } from '../model/seat';
import type { HostMessageOf } from '../protocol/messages';
import type { RelayedRound } from './broadcast';

/** In characters: some hundreds of games. */
const MOST_KEPT = 8 * 1024 * 1024;

function messagesOf({ round, relay }: RelayedRound): HostMessageOf<'replay'>[] {
  const games = round.players.flatMap(({ id, name }, index) => {
    const { recording, snapshot } = relay.games[index] ?? {};
    return recording && snapshot ? { id, index, player: { name, recording, result: resultIn(snapshot) } } : [];
  });
  const about = { type: 'replay', round: round.id } as const;
  if (round.phase.kind !== 'result')
    return games.map(({ id, player }) => ({ ...about, racer: id, players: [player], winner: null }));
  const { winner } = round.phase.verdict;
  const players = games.map(({ player }) => player);
  return games.length > 0
    ? [{ ...about, players, winner: SEATS.find((at) => games[at]?.index === winner) ?? null }]
    : [];
}

/** The checked games of the latest rounds, until the organiser's app asks for them. */
export class ReplayArchive {
  /** By round, the oldest first. */
  private readonly texts = new Map<number, string[]>();

  keep(relayed: RelayedRound): void {
    const texts = messagesOf(relayed).map((message) => JSON.stringify(message));
    this.texts.set(
      relayed.round.id,
      texts.filter((text) => !isLongerThan(text, LIMITS.recordingBytes)),
    );
    let length = [...this.texts.values()].flat().reduce((sum, text) => sum + text.length, 0);
    for (const [round, old] of this.texts) {
      if (length <= MOST_KEPT) return;
      this.texts.delete(round);
      for (const text of old) length -= text.length;
    }
  }

  /** `replay` messages. */
  of(round: number): string[] {
    return this.texts.get(round) ?? [];
  }
}
