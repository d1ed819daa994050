import type { ReactElement, ReactNode } from 'react';
import { useAdjust } from './choice';
import { useServices } from './services';

/** A framed part of a screen. A screen with boxes shows its backdrop between them. */
export function Box({
  title,
  className = '',
  children,
}: {
  title?: string;
  className?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <section className={`panel box ${className}`}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

interface OptionBoxProps<Value> {
  label: string;
  value: Value;
  values: readonly Value[];
  onChange(value: Value): void;
  /** What a value's card shows. */
  card(value: Value): ReactNode;
}

/** A main decision, with a large card for each value. Left and right turn it, and so does pressing it. */
export function OptionBox<Value extends string>({
  label,
  value,
  values,
  onChange,
  card,
}: OptionBoxProps<Value>): ReactElement {
  const { sound } = useServices();
  const turned = (by: number): Value => values.at((values.indexOf(value) + by) % values.length) ?? value;
  const ref = useAdjust<HTMLButtonElement>((by) => onChange(turned(by)));
  return (
    <Box className="overlaid option-box">
      <button
        ref={ref}
        type="button"
        aria-label={`${label}: ${value}`}
        onClick={({ currentTarget, detail, clientX }) => {
          const { left, width } = currentTarget.getBoundingClientRect();
          const clicked = detail > 0 ? values[Math.floor(((clientX - left) / width) * values.length)] : undefined;
          currentTarget.focus();
          sound.play('menu-move');
          onChange(clicked ?? turned(1));
        }}
      />
      <div className="face">
        {values.map((each) => (
          <span key={each} className="card" data-chosen={each === value}>
            {card(each)}
          </span>
        ))}
      </div>
    </Box>
  );
}
