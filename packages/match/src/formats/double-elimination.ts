import type { RoomEvent } from '../model/event';
import { drawOf, type Exits, firstSlots, putOut, type Slot, type Stage, stageOf, winsBefore } from './bracket';
import type { Draw, DuelFixture } from './fixture';

/**
 * A first loss sends a player to the lower bracket, and a second puts it out. Players who go out in one stage share a
 * place. Two entrants have no lower bracket: the loser of their match goes straight to the final.
 */
export function doubleElimination(event: RoomEvent, seeds: readonly number[]): Draw {
  const fixtures: DuelFixture[] = [];
  const exits: Exits = new Map();
  let upper = firstSlots(event.entrants.length, seeds);
  let lower: Slot[] = [];
  const upperStages = Math.log2(upper.length);
  const stages = { upper: upperStages, lower: 2 * (upperStages - 1) };

  function play(name: 'upper' | 'lower', stage: number, slots: readonly Slot[]): Stage {
    const toGo = stages[name] - stage;
    const key = `${name}-${toGo}`;
    const drawn = stageOf(event, slots, { name, stage, toGo, key, firstTo: winsBefore(event, toGo + 1) });
    fixtures.push(...drawn.fixtures);
    return drawn;
  }

  // The lower bracket takes turns: its players meet an upper stage's losers, and then each other.
  for (let stage = 1; stage <= upperStages; stage++) {
    const above = play('upper', stage, upper);
    // Two who both stay away from an upper match are out with those who lose their next one.
    let losing = above.fixtures.filter(({ result }) => result?.winner === null);
    upper = above.winners;
    const playBelow = (lowerStage: number, slots: readonly Slot[]): void => {
      const below = play('lower', lowerStage, slots);
      lower = below.winners;
      putOut(exits, [...losing, ...below.fixtures], [...upper, ...lower]);
      losing = [];
    };
    if (stage === 1) lower = above.losers;
    else
      playBelow(
        2 * stage - 2,
        dropOrder(above.losers, stage).flatMap((slot, index) => [slot, lower[index] as Slot]),
      );
    if (lower.length > 1) playBelow(2 * stage - 1, lower);
  }

  const playFinal = (stage: number, slots: readonly Slot[]): Stage =>
    stageOf(event, slots, { name: 'final', stage, toGo: 0, key: `final-${stage}`, firstTo: winsBefore(event, 0) });
  const first = playFinal(1, [...upper, ...lower]);
  const isFirstLoss = first.fixtures.some(({ result, players }) => result && result.winner === players[1]);
  const last = isFirstLoss ? playFinal(2, [...first.losers, ...first.winners]) : first;
  fixtures.push(...first.fixtures, ...(isFirstLoss ? last.fixtures : []));
  putOut(exits, last.fixtures, last.winners);
  return drawOf(event, seeds, { fixtures, exits, champion: last.winners[0] });
}

/**
 * Sends an upper stage's losers to the part of the lower bracket that is furthest from those whom they have beaten:
 * in reverse order, and at the next stage with the halves swapped.
 */
function dropOrder(losers: readonly Slot[], stage: number): Slot[] {
  const half = Math.floor(losers.length / 2);
  return stage % 2 === 0 ? [...losers].reverse() : [...losers.slice(half), ...losers.slice(0, half)];
}
