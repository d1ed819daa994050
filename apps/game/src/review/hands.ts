import { type Style, styleFor, TAP_CHOICES } from '@longbar/bot';
import type { ReplayPlayer } from '@longbar/match';

/** `own` are the hands that the game shows. */
export type ChosenHands = 'own' | (typeof TAP_CHOICES)[number];

/** `undefined` leaves it to the coach to measure the hands. An imported game's buttons are made up, so it has an estimate. */
export function styleChosen({ recording, imported }: ReplayPlayer, hands: ChosenHands = 'own'): Style | undefined {
  return hands === 'own' ? imported?.hands : styleFor(hands, recording.setup.region);
}

/** An imported game remembers the hands that were set for it. */
export function firstChoice(player: ReplayPlayer): ChosenHands {
  const set = player.imported?.chosenHands;
  const isSet = (hands: ChosenHands): boolean => {
    const { tapGap, autoShift } = styleChosen(player, hands) ?? {};
    return set !== undefined && tapGap === set.tapGap && autoShift === set.autoShift;
  };
  return TAP_CHOICES.find(isSet) ?? 'own';
}
