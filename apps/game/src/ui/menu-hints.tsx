import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { menuBindingsOf } from '../input/bindings';
import { useLabels } from './labels';
import { useDisplay, useServices, useSettings } from './services';

/** How to work a menu with the device that was touched last. */
export function MenuHints({ back = true }: { back?: boolean }): ReactElement | null {
  const { t } = useTranslation();
  const [settings] = useSettings();
  const pad = useStore(useServices().devices.lastPad);
  const labelOf = useLabels();
  if (useDisplay().touch && !pad) return null;
  const bound = pad && menuBindingsOf(settings, pad);
  const label = (control: string): string => labelOf(pad ?? 'keys', control);
  return (
    <footer className="menu-hints">
      <span>
        <kbd>↑↓</kbd> {t('menu.move')}
      </span>
      <span>
        <kbd>{label(bound?.rotateRight[0] ?? 'Enter')}</kbd> {t('menu.choose')}
      </span>
      {back && (
        <span>
          <kbd>{label(bound?.rotateLeft[0] ?? 'Escape')}</kbd> {t('menu.back')}
        </span>
      )}
    </footer>
  );
}
