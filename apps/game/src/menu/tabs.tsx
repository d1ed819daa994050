import type { ReactElement } from 'react';
import { Button } from './button';

interface Props<Tab extends string> {
  tabs: readonly Tab[];
  value: Tab;
  text(tab: Tab): string;
  onChange(tab: Tab): void;
}

export function Tabs<Tab extends string>({ tabs, value, text, onChange }: Props<Tab>): ReactElement {
  return (
    <div className="tabs">
      {tabs.map((tab) => (
        <Button
          key={tab}
          className="tab"
          aria-pressed={tab === value}
          first={tab === value}
          onPress={() => onChange(tab)}
        >
          {text(tab)}
        </Button>
      ))}
    </div>
  );
}
