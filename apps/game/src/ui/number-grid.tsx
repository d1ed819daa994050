import type { ReactElement } from 'react';
import { Box } from './box';
import { Button } from './button';

interface Props {
  label: string;
  className: string | undefined;
  value: number;
  values: readonly number[];
  onChange(value: number): void;
}

/** Moves the focus to the next grid's number or, after the last grid, to the screen's main button. */
function goOn(): void {
  const grid = document.activeElement?.closest('.number-grid');
  const next = grid?.nextElementSibling?.querySelector<HTMLElement>('.number[aria-pressed="true"]');
  const main = grid?.closest('main')?.querySelector<HTMLElement>('.actions > :is([data-first], :last-child)');
  (next ?? main)?.focus();
}

/** The console's level picker: numbers in a large box. */
export function NumberGrid({ label, className, value, values, onChange }: Props): ReactElement {
  return (
    <Box title={label} className={`number-grid ${className}`}>
      <div>
        {values.map((number) => (
          <Button
            key={number}
            className="number"
            aria-label={`${label} ${number}`}
            aria-pressed={number === value}
            onPress={() => {
              onChange(number);
              goOn();
            }}
          >
            {number}
          </Button>
        ))}
      </div>
    </Box>
  );
}
