import type { GameChoices } from '../storage/settings';

/** What each group of a set-up's fields takes. */
export interface ChoiceProps<Choices = GameChoices> {
  value: Choices;
  onChange(change: Partial<Choices>): void;
}
