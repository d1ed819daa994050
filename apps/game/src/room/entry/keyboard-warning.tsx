import type { Rules } from '@longbar/engine';
import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bindingsOf, sharedControls } from '../../input/bindings';
import type { Profile } from '../../storage/people';
import { UnboundWarning } from '../../ui/hints';
import { useLabels } from '../../ui/labels';
import { useServices, useSettings } from '../../ui/services';

/** Says what is wrong with the player's left half of the keyboard and the right half of a `friend` or a guest. */
export function KeyboardWarning({ rules, friend }: { rules: Rules; friend: Profile | undefined }): ReactElement {
  const { t } = useTranslation();
  const { people, settings } = useServices();
  const labelOf = useLabels();
  const left = bindingsOf(useSettings()[0], 'leftKeys');
  const right = bindingsOf(useStore((friend ? people.storesOf(friend.id).settings : settings).store), 'rightKeys');
  const keys = sharedControls(left, right).map((control) => labelOf('keys', control));
  if (keys.length === 0) return <UnboundWarning rules={rules} bound={[left, right]} />;
  return (
    <p className="fault" role="alert">
      {t('people.sharedKeys', { keys: keys.join(', ') })}
    </p>
  );
}
