import { type ComponentType, type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { drawFrieze, FRIEZE_SIZE } from '../board/draw/logo';
import { Picture } from '../board/live';
import { Button } from './button';
import { MenuHints } from './hints';
import { Layer, type MenuProps, useMenu } from './layer';

/** The settings, which `app/` hands to the features that open them in the middle of their work. */
export type SettingsComponent = ComponentType<{ onBack(): void }>;

interface ScreenProps {
  title: string;
  onBack(): void;
  /** In place of "Back". */
  backLabel?: string;
  /** Buttons for the bottom row, ahead of the one that goes back. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A full page of menu on the wall. */
export function Screen({ title, onBack, backLabel, actions, children }: ScreenProps): ReactElement {
  const { t } = useTranslation();
  const menu = useMenu<HTMLElement>({ onBack });
  return (
    <Layer className="wall">
      <div className="page">
        <main ref={menu} className="panel screen">
          <header>
            <h1>{title}</h1>
            <Picture {...FRIEZE_SIZE} draw={drawFrieze} />
          </header>
          <div className="body">{children}</div>
          <div className="actions">
            {actions}
            <Button onPress={onBack} effect="menu-back">
              {backLabel ?? t('menu.back')}
            </Button>
          </div>
        </main>
        <MenuHints />
      </div>
    </Layer>
  );
}

interface DialogProps extends MenuProps {
  title: string;
  /** Added to the classes of the sheet that it lies on. */
  className?: string;
  /** Ends it with a button that goes back. */
  closeLabel?: string;
  children: ReactNode;
}

/** A small menu over whatever is on the screen. */
export function Dialog({ title, className = '', closeLabel, children, ...menuProps }: DialogProps): ReactElement {
  const menu = useMenu<HTMLDivElement>(menuProps);
  return (
    <Layer className={`veil ${className}`}>
      <div ref={menu} className="panel dialog" role="dialog" aria-modal aria-label={title}>
        <h2>{title}</h2>
        {children}
        {closeLabel && (
          <div className="actions">
            <Button effect="menu-back" onPress={() => menuProps.onBack?.()}>
              {closeLabel}
            </Button>
          </div>
        )}
      </div>
      {menuProps.worker?.keys && <MenuHints keys={menuProps.worker.keys} />}
    </Layer>
  );
}

interface TabbedScreenProps<Tab extends string> {
  title: string;
  onBack(): void;
  /** What each tab shows. The first is open at the start. */
  tabs: Record<Tab, ComponentType>;
  text(tab: Tab): string;
}

export function TabbedScreen<Tab extends string>({ tabs, text, ...screen }: TabbedScreenProps<Tab>): ReactElement {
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
