import {
  entrantName,
  type Fixture,
  fieldSizeOf,
  type KeptGame,
  type RoomEvent,
  scheduleOf,
  winnersOf,
} from '@longbar/match';
import type { TFunction } from 'i18next';

const LAST_STAGES = ['final', 'semi-final', 'quarter-final'] as const;

export function describeTitle(t: TFunction, { plan }: Pick<RoomEvent, 'plan'>): string {
  return plan.title || t(`formats.${plan.format}.name`);
}

export function describeStage(
  t: TFunction,
  event: RoomEvent,
  fixture: Fixture | { kind: 'race'; stage: number },
): string {
  const { kind, stage } = fixture;
  if (event.plan.format === 'party') return t('party.round', { stage });
  if (kind === 'race') return stage === 0 ? t('event.stages.qualifier') : t('event.stages.race', { stage });
  if (event.plan.format === 'winner-stays') return t('event.stages.match', { stage });
  if (!fixture.bracket) return t('event.stages.stage', { stage });
  const { name: bracket, toGo } = fixture.bracket;
  if (bracket === 'third-place') return t('event.stages.third-place');
  if (bracket === 'final') return t(stage === 1 ? 'event.stages.final' : 'event.stages.second-final');
  if (bracket !== 'main') {
    // A stage that has nothing but byes is not counted.
    const earlier = matchesIn(event).filter(
      (each) => each.kind === 'duel' && each.bracket?.name === bracket && each.stage < stage,
    );
    const number = new Set(earlier.map((each) => each.stage)).size + 1;
    return toGo === 0 ? t(`event.stages.${bracket}-final`) : t(`event.stages.${bracket}`, { stage: number });
  }
  const name = LAST_STAGES[toGo];
  return name
    ? t(`event.stages.${name}`)
    : t('event.stages.last', { players: Math.min(2 ** (toGo + 1), fieldSizeOf(event)) });
}

export function describeWin(t: TFunction, winners: readonly string[]): string {
  if (winners.length === 0) return t('verdict.noWinner');
  return winners.length === 1 ? t('verdict.wins', { name: winners[0] }) : t('verdict.sharedWin');
}

/** Who plays or played, and how it ended. */
export function describeFixture(t: TFunction, event: RoomEvent, fixture: Fixture): { who: string; outcome: string } {
  const nameOf = (id: number | null | undefined): string => entrantName(event, id ?? null) || '?';
  if (fixture.kind === 'race') {
    const outcome = fixture.result ? describeWin(t, winnersOf(fixture.result).map(nameOf)) : '';
    return { who: t('event.racers', { racers: fixture.players.length }), outcome };
  }
  const { result } = fixture;
  if (!result?.winner)
    return {
      who: t('event.versus', { first: nameOf(fixture.players[0]), second: nameOf(fixture.players[1]) }),
      outcome: result ? t('event.bothAway') : isStruck(event, fixture) ? t('event.struck') : '',
    };
  const [winner, loser] = result.players[0] === result.winner ? ([0, 1] as const) : ([1, 0] as const);
  const score = `${result.wins[winner]}-${result.wins[loser]}${result.ruling ? '*' : ''}`;
  return {
    who: t('event.beat', { first: nameOf(result.winner), second: nameOf(result.players[loser]) }),
    outcome: result.ruling === 'walkover' ? t('event.walkover') : score,
  };
}

/** In winner stays, a match that has lost its result is not played again. */
export function isStruck({ plan }: RoomEvent, { result }: Fixture): boolean {
  return plan.format === 'winner-stays' && !result;
}

/** An event's fixtures, without the byes. */
export function matchesIn(event: RoomEvent): Fixture[] {
  return scheduleOf(event).fixtures.filter((fixture) => fixture.kind === 'race' || !fixture.bye);
}

/** The games of a fixture that have a replay. */
export function gamesOf({ result }: Fixture): KeptGame[] {
  if (!result || 'rounds' in result) return result?.rounds.map((round) => ({ round })) ?? [];
  return result.finishers.flatMap(({ id, result: game }) => (game ? { round: result.round, racer: id } : []));
}
