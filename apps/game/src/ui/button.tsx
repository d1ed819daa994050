import type { ComponentProps, ReactElement } from 'react';
import type { Effect } from '../sound/effects';
import { useServices } from './services';
import './controls.css';

interface Props extends ComponentProps<'button'> {
  onPress(): void;
  /** Has the focus when its menu opens. */
  first?: boolean;
  effect?: Effect;
}

export function Button({ onPress, first, effect = 'menu-choose', className = 'button', ...rest }: Props): ReactElement {
  const { sound } = useServices();
  return (
    <button
      type="button"
      className={className}
      data-first={first || undefined}
      onClick={({ currentTarget }) => {
        // Safari does not focus a button that is clicked.
        currentTarget.focus();
        sound.play(effect);
        onPress();
      }}
      {...rest}
    />
  );
}
