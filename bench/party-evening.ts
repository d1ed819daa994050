// An evening of party rounds between CPUs, with the room's own rules for the handicap and with no clock.
import { createQuickBot } from '@longbar/bot';
import { advance, endingOf, nextSeed, type Result, resultOf, type Setup, startPlay } from '@longbar/engine';
import {
  DEFAULT_OPTIONS,
  DEFAULT_PLAN,
  NO_HANDICAP,
  type Options,
  parAfter,
  partyHandicap,
  setupFor,
} from '@longbar/match';

const OPTIONS: Options = { ...DEFAULT_OPTIONS, plan: { ...DEFAULT_PLAN, format: 'party' } };
export const PARTY_STRENGTHS = [1, 2, 4] as const;
const ROUNDS = 20;

function play(setup: Setup, strength: (typeof PARTY_STRENGTHS)[number]): Result {
  const running = startPlay(setup);
  const bot = createQuickBot(strength, strength);
  while (!endingOf(running.game)) advance(running, bot.buttons(running.game));
  return resultOf(running.game);
}

/** The rounds of twenty that each of the strengths wins, when none has played before. */
export function winsOfEvening(firstSeed: string): number[] {
  const players = PARTY_STRENGTHS.map((strength) => ({ strength, par: null as number | null, wins: 0 }));
  for (let round = 0, seed = firstSeed; round < ROUNDS; round++, seed = nextSeed(seed)) {
    const pars = players.map(({ par }) => par);
    const games = players.map((player) => {
      const setup = setupFor(OPTIONS, seed, NO_HANDICAP, partyHandicap(player.par, pars));
      return { player, setup, result: play(setup, player.strength) };
    });
    const best = Math.max(...games.map(({ result }) => result.score));
    for (const { player, setup, result } of games) {
      player.par = parAfter(player.par, setup, result, result.score === best);
      player.wins += Number(result.score === best);
    }
  }
  return players.map(({ wins }) => wins);
}
