import { type ComponentProps, type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button';
import type { MenuProps } from './layer';
import { Dialog } from './screen';

/** Where the dialog may lie, in order of preference. */
const PLACES = ['middle', 'bottom', 'top'];
/** How far a second tap may stray from the first one's button, in CSS pixels. */
const STRAY = 12;

function areClose(a: DOMRect, b: DOMRect): boolean {
  return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) < STRAY;
}

interface Props extends Pick<MenuProps, 'players' | 'worker'> {
  question: string;
  /** What will be lost. */
  warning?: string;
  confirmLabel: ReactNode;
  /** The label to show in place of "Cancel". */
  cancelLabel?: string;
  onConfirm(): void;
  onCancel(): void;
}

/**
 * Asks before something that cannot be undone. No repeated press confirms it: the focus starts on Cancel, and the
 * confirming button lies away from the button that asked.
 */
export function Confirm({
  question,
  warning,
  confirmLabel,
  cancelLabel,
  onConfirm,
  onCancel,
  ...menu
}: Props): ReactElement {
  const { t } = useTranslation();
  const [askedAt] = useState(() => document.activeElement?.closest('button')?.getBoundingClientRect());
  const [place, setPlace] = useState(0);
  const confirming = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const box = confirming.current?.getBoundingClientRect();
    if (askedAt && box && areClose(askedAt, box) && place < PLACES.length - 1) setPlace(place + 1);
  }, [askedAt, place]);
  return (
    <Dialog title={question} className={`confirm confirm-${PLACES[place]}`} onBack={onCancel} {...menu}>
      {warning && <p>{warning}</p>}
      <div className="actions">
        <Button first effect="menu-back" onPress={onCancel}>
          {cancelLabel ?? t('menu.cancel')}
        </Button>
        <Button ref={confirming} onPress={onConfirm}>
          {confirmLabel}
        </Button>
      </div>
    </Dialog>
  );
}

interface ButtonProps
  extends Omit<Props, 'confirmLabel' | 'onCancel'>,
    Pick<ComponentProps<'button'>, 'className' | 'disabled'> {
  /** The confirming button's label. By default, the same as this button's. */
  confirmLabel?: string;
  /** Nothing would be lost, so the button acts without asking. */
  harmless?: boolean;
  children: ReactNode;
}

/** A button that asks before it acts. */
export function ConfirmButton({
  className,
  disabled,
  confirmLabel,
  harmless,
  onConfirm,
  children,
  ...confirm
}: ButtonProps): ReactElement {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button className={className} disabled={disabled} onPress={harmless ? onConfirm : () => setAsking(true)}>
        {children}
      </Button>
      {asking && (
        <Confirm
          {...confirm}
          confirmLabel={confirmLabel ?? children}
          onCancel={() => setAsking(false)}
          onConfirm={() => {
            setAsking(false);
            onConfirm();
          }}
        />
      )}
    </>
  );
}
