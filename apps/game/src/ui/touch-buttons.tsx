import type { Rules } from '@longbar/engine';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { followFingers } from '../input/fingers';
import type { PlayerInput } from '../input/player-input';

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

export function TouchButtons({
  input,
  rules: { hold, hardDrop },
  onRewind,
}: {
  /** Left out in an exported page, whose script follows the fingers itself. */
  input?: PlayerInput;
  rules: Pick<Rules, 'hold' | 'hardDrop'>;
  /** Rewind takes the place of Hold or Hard drop. If the rules have both, Rewind is only in the pause menu. */
  onRewind?(): void;
}): ReactElement {
  const { t } = useTranslation();
  const follow = (group: HTMLElement | null): (() => void) | undefined =>
    input && followFingers(group, input.controller);
  const button = (action: TouchAction): ReactElement => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={t(`actions.${action}`)}
      data-button={action}
      style={{ gridArea: action }}
    >
      <span data-action={action}>{FACES[action]}</span>
    </button>
  );
  return (
    <>
      <div ref={follow} className="touch touch-moves">
        {button('left')}
        {button('right')}
        {button('drop')}
      </div>
      <div ref={follow} className="touch touch-turns">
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
