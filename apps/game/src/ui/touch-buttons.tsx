import type { Rules } from '@longbar/engine';
import type { PointerEvent, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ACTION_BUTTONS, type PlayerInput } from '../input/player-input';

/** All arrows are the same glyph of the arcade face, rotated by CSS. */
const FACES = {
  left: '↓',
  right: '↓',
  drop: '↓',
  rotateLeft: 'B',
  rotateRight: 'A',
  hold: 'H',
  hardDrop: '↓↓',
} as const;
type TouchAction = keyof typeof FACES;

/**
 * For a control that acts on pointer events. No style keeps iOS from raising its loupe at a tap and a hold, and React's
 * own touch listeners are passive. Returns the function that undoes this, so that it can be a `ref`.
 */
export function cancelTouchGestures(element: HTMLElement | null): () => void {
  const cancel = (event: TouchEvent): void => event.preventDefault();
  element?.addEventListener('touchstart', cancel, { passive: false });
  return () => element?.removeEventListener('touchstart', cancel);
}

export function TouchButtons({
  input: { controller },
  rules: { hold, hardDrop },
  onRewind,
}: {
  input: PlayerInput;
  rules: Rules;
  /** Rewind takes the place of Hold or Hard drop. If the rules have both, Rewind is only in the pause menu. */
  onRewind?(): void;
}): ReactElement {
  const { t } = useTranslation();
  // A cancelled touch does not make its button `:active`.
  const lift = ({ pointerId, currentTarget }: PointerEvent, action: TouchAction): void => {
    currentTarget.toggleAttribute('data-held', false);
    controller.release(`finger:${pointerId}:${action}`);
  };
  const touch = ({ pointerId, buttons, currentTarget }: PointerEvent, action: TouchAction): void => {
    currentTarget.toggleAttribute('data-held', buttons !== 0);
    if (buttons) controller.press(`finger:${pointerId}:${action}`, ACTION_BUTTONS[action] ?? 0);
  };
  const button = (action: TouchAction): ReactElement => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={t(`actions.${action}`)}
      style={{ gridArea: action }}
      // Releasing the pointer capture lets a thumb roll from one button to the next, as on a d-pad.
      onPointerDown={(event) => {
        event.currentTarget.releasePointerCapture(event.pointerId);
        touch(event, action);
      }}
      onPointerEnter={(event) => touch(event, action)}
      onPointerUp={(event) => lift(event, action)}
      onPointerLeave={(event) => lift(event, action)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <span data-action={action}>{FACES[action]}</span>
    </button>
  );
  return (
    <>
      <div ref={cancelTouchGestures} className="touch touch-moves">
        {button('left')}
        {button('right')}
        {button('drop')}
      </div>
      <div ref={cancelTouchGestures} className="touch touch-turns">
        {button('rotateLeft')}
        {button('rotateRight')}
        {hold && button('hold')}
        {hardDrop && button('hardDrop')}
        {onRewind && !(hold && hardDrop) && (
          <button
            type="button"
            tabIndex={-1}
            aria-label={t('actions.rewind')}
            style={{ gridArea: hold ? 'hardDrop' : 'hold' }}
            onPointerDown={onRewind}
          >
            {'<<'}
          </button>
        )}
      </div>
    </>
  );
}
