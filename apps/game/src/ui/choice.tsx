import { type ReactElement, type RefObject, useEffect, useRef } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { describeSwitch } from '../text/describe';
import { ADJUST } from './menus';
import { useServices } from './services';

/** Lets a control take left and right for itself, from keys and pads alike. Returns the `ref` to give it. */
export function useAdjust<Element extends HTMLElement>(adjust: (by: number) => void): RefObject<Element | null> {
  const ref = useRef<Element>(null);
  useEffect(() => {
    const element = ref.current;
    const listener = (event: Event): void => {
      event.preventDefault();
      // The next press may come before React would render by itself, and would start from the old value.
      flushSync(() => adjust((event as CustomEvent<number>).detail));
    };
    element?.addEventListener(ADJUST, listener);
    return () => element?.removeEventListener(ADJUST, listener);
  });
  return ref;
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  values: readonly Value[];
  onChange(value: Value): void;
  text?(value: Value): string;
  /** The values are amounts, so left and right stop at the ends and do not wrap. */
  amount?: boolean;
  /** What the choice means, which the menu's `About` shows. */
  about?: string;
}

/** One of a list, turned with left and right. Pressing it takes the next; clicking its left arrow, the one before. */
export function Choice<Value>({
  label,
  value,
  values,
  onChange,
  text = String,
  amount,
  about,
}: ChoiceProps<Value>): ReactElement {
  const { sound } = useServices();
  const index = values.indexOf(value);
  const longest = values.map((each) => text(each)).reduce((a, b) => (b.length > a.length ? b : a), '');
  const turn = (by: number, stops: boolean | undefined): void => {
    const next = stops
      ? Math.max(0, Math.min(values.length - 1, index + by))
      : (index + by + values.length) % values.length;
    onChange(values[next] as Value);
  };
  const ref = useAdjust<HTMLButtonElement>((by) => turn(by, amount));
  return (
    <button
      ref={ref}
      type="button"
      className="row choice"
      aria-label={`${label}: ${text(value)}`}
      aria-description={about}
      onClick={({ currentTarget, target, detail, clientX }) => {
        const arrow = (target as HTMLElement).dataset.turn;
        const { left, right } = (currentTarget.lastElementChild as Element).getBoundingClientRect();
        currentTarget.focus();
        sound.play('menu-move');
        // A click that misses an amount's arrows counts for the nearer arrow.
        if (amount && detail > 0) turn(clientX < (left + right) / 2 ? -1 : 1, true);
        else turn(Number(arrow ?? 1), false);
      }}
    >
      <span>{label}</span>{' '}
      <span className="value">
        <span data-turn="-1" />
        <span data-longest={longest}>{text(value)}</span>
        <span data-turn="1" />
      </span>
    </button>
  );
}

export function Toggle(props: Pick<ChoiceProps<boolean>, 'label' | 'value' | 'onChange' | 'about'>): ReactElement {
  const { t } = useTranslation();
  return <Choice {...props} values={[false, true]} text={(on) => describeSwitch(t, on)} />;
}

export function range({ min, max }: { min: number; max: number }): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}
