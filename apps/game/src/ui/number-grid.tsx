import type { ReactElement } from 'react';
import { Button } from './button';

interface Props {
  label: string;
  value: number;
  values: readonly number[];
  onChange(value: number): void;
}

/** The console's level picker: numbers in boxes, ten to a row. */
export function NumberGrid({ label, value, values, onChange }: Props): ReactElement {
  return (
    <fieldset className="number-grid">
      <legend>{label}</legend>
      <div>
        {values.map((number) => (
          <Button
            key={number}
            className="number"
            aria-label={`${label} ${number}`}
            aria-pressed={number === value}
            onPress={() => onChange(number)}
          >
            {number}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
