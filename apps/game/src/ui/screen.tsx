import { type ComponentType, createContext, Fragment, type ReactElement, type ReactNode, use, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Backdrop } from './area';
import { Button } from './button';
import { MenuHints } from './hints';
import { Layer, type MenuProps, useMenu } from './layer';
import './results.css';

/** The settings, which `app/` hands to the features that open them in the middle of their work. */
export type SettingsComponent = ComponentType<{ onBack(): void }>;

/** Whether a screen that opens now comes by itself. It then ignores presses for a moment, as a dialog does. */
export const UnaskedContext = createContext(false);

interface ScreenProps {
  title: string;
  onBack(): void;
  /** The label to show in place of "Back". */
  backLabel?: string;
  /** Handles the key that goes back, if that key should do less than the Back button. */
  onEscape?(): void;
  /** A first decision, which stands in one row with the title. */
  besideTitle?: ReactNode;
  /** Buttons for the bottom row, ahead of the one that goes back. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A full page of menu on its area's backdrop. */
export function Screen({
  title,
  onBack,
  onEscape = onBack,
  backLabel,
  besideTitle,
  actions,
  children,
}: ScreenProps): ReactElement {
  const { t } = useTranslation();
  const menu = useMenu<HTMLElement>({ onBack: onEscape, guarded: use(UnaskedContext) });
  return (
    <Layer className="page">
      <Backdrop />
      <main ref={menu} className="screen">
        <div className="title-row">
          <h1 className="panel plate" data-long={title.length > 20}>
            {title}
          </h1>
          {besideTitle}
        </div>
        <div className="panel body">{children}</div>
        <div className="actions">
          {actions}
          <Button onPress={onBack} effect="menu-back">
            {backLabel ?? t('menu.back')}
          </Button>
        </div>
      </main>
      <MenuHints />
    </Layer>
  );
}

interface ResultScreenProps {
  title: string;
  className: string;
  /** A picture to show in place of the area's backdrop. */
  scene?: ReactNode;
  /** An icon for each side of the title. */
  emblem?: ReactNode;
  actions: ReactNode;
  onBack(): void;
  children: ReactNode;
}

/** A full page that opens by itself when a game is over. */
export function ResultScreen({
  title,
  className,
  scene,
  emblem,
  actions,
  onBack,
  children,
}: ResultScreenProps): ReactElement {
  const menu = useMenu<HTMLDivElement>({ onBack, guarded: true });
  return (
    <Layer className={`page ${className}`}>
      {scene || <Backdrop />}
      <div ref={menu} className="screen" role="dialog" aria-modal aria-label={title}>
        <h2 className="panel plate">
          {emblem}
          <span>{title}</span>
          {emblem}
        </h2>
        <div className="panel body">{children}</div>
        <div className="actions">{actions}</div>
      </div>
    </Layer>
  );
}

interface DialogProps extends MenuProps {
  title: string;
  /** Added to the classes of the dialog's layer. */
  className?: string;
  /** Adds a last button with this label, which closes the dialog. */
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
      {menuProps.worker?.keys && <MenuHints person={menuProps.worker} />}
    </Layer>
  );
}

interface TabsProps<Tab extends string> {
  /** What each tab shows. */
  tabs: Partial<Record<Tab, ReactElement>>;
  /** The tab that is open at the start, if not the leftmost. */
  first?: NoInfer<Tab>;
  /** Leaves the first focus to another control. */
  focusInside?: boolean;
  text(tab: Tab): string;
  /** Extra buttons for the row of tabs. */
  beside?: ReactNode;
}

export function Tabs<Tab extends string>({ tabs, first, text, focusInside, beside }: TabsProps<Tab>): ReactElement {
  const names = Object.keys(tabs) as [Tab, ...Tab[]];
  const [chosen, setChosen] = useState<Tab>(first ?? names[0]);
  const open = names.includes(chosen) ? chosen : names[0];
  return (
    <>
      <div className="tabs">
        {names.map((tab) => (
          <Button
            key={tab}
            className="tab"
            aria-pressed={tab === open}
            first={tab === open && !focusInside}
            onPress={() => setChosen(tab)}
          >
            {text(tab)}
          </Button>
        ))}
        {beside}
      </div>
      <Fragment key={open}>{tabs[open]}</Fragment>
    </>
  );
}

export function TabbedScreen<Tab extends string>({
  tabs,
  text,
  first,
  focusInside,
  ...screen
}: TabsProps<Tab> & Omit<ScreenProps, 'children'>): ReactElement {
  return (
    <Screen {...screen}>
      <Tabs tabs={tabs} first={first} text={text} focusInside={focusInside} />
    </Screen>
  );
}
