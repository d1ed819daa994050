import { type ComponentType, type ReactElement, useState } from 'react';
import { Button } from './button';
import { Screen } from './screen';

interface Props<Tab extends string> {
  title: string;
  onBack(): void;
  /** What each tab shows. The first is open at the start. */
  tabs: Record<Tab, ComponentType>;
  text(tab: Tab): string;
}

export function TabbedScreen<Tab extends string>({ tabs, text, ...screen }: Props<Tab>): ReactElement {
  const names = Object.keys(tabs) as [Tab, ...Tab[]];
  const [open, setOpen] = useState(names[0]);
  const Content: ComponentType = tabs[open];
  return (
    <Screen {...screen}>
      <div className="tabs">
        {names.map((tab) => (
          <Button
            key={tab}
            className="tab"
            aria-pressed={tab === open}
            first={tab === open}
            onPress={() => setOpen(tab)}
          >
            {text(tab)}
          </Button>
        ))}
      </div>
      <Content />
    </Screen>
  );
}
