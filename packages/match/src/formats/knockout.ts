import type { RoomEvent } from '../model/event';
import { drawOf, type Exits, firstSlots, putOut, type Slot, stageOf, winsBefore } from './bracket';
import type { Draw, DuelFixture } from './fixture';

/** Players who go out in one stage share a place, unless a match for third place parts the semi-finals' losers. */
export function knockout(event: RoomEvent, seeds: readonly number[]): Draw {
  const fixtures: DuelFixture[] = [];
  const exits: Exits = new Map();
  let slots = firstSlots(event.entrants.length, seeds);
  let beaten: Slot[] = [];
  for (let stage = 1; slots.length > 1; stage++) {
    const toGo = Math.log2(slots.length) - 1;
    if (toGo === 0 && event.plan.thirdPlace) {
      const terms = { stage, toGo, key: 'third-place', firstTo: winsBefore(event, 1) };
      const third = stageOf(event, beaten, { ...terms, name: 'third-place' });
      fixtures.push(...third.fixtures);
      putOut(exits, third.fixtures, [...slots, ...third.winners]);
    }
    const terms = { stage, toGo, key: `knockout-${slots.length}`, firstTo: winsBefore(event, toGo) };
    const drawn = stageOf(event, slots, { ...terms, name: 'main' });
    fixtures.push(...drawn.fixtures);
    putOut(exits, drawn.fixtures, drawn.winners);
    [slots, beaten] = [drawn.winners, drawn.losers];
  }
  return drawOf(event, seeds, { fixtures, exits, champion: slots[0] });
}
