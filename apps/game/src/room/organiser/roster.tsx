import { LIMITS } from '@longbar/match';
import { LONGEST_ROSTER, parseRoster } from '@longbar/platform/roster';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { describeSome } from '../../text/describe';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/screen';
import { useSettings } from '../../ui/services';
import type { RoomProps } from '../room-props';
import styles from './organiser.module.css';

const MOST_NAMED = 10;

/** Where the host types or pastes the names that it expects. The text is remembered, also for the next room. */
export function Roster({ session, membership: { room }, onClose }: RoomProps & { onClose(): void }): ReactElement {
  const { t } = useTranslation();
  const [settings, changeSettings] = useSettings();
  const [text, setText] = useState(() => {
    const listed = room.members.filter((member) => member.listed);
    return listed.length > 0
      ? listed.map(({ name }) => `"${name.replaceAll('"', '""')}"`.replace(/^"([^",;]*)"$/, '$1')).join('\n')
      : settings.roster;
  });
  const roster = parseRoster(text);
  const close = (): void => {
    if (text.length <= LONGEST_ROSTER) changeSettings({ roster: text });
    onClose();
  };
  const save = (): void => {
    if ('names' in roster) session.client.send({ type: 'roster', names: roster.names });
    close();
  };
  return (
    <Dialog title={t('roster.title')} className="wide" onBack={close}>
      <div className="columns">
        <textarea
          className={styles.roster}
          aria-label={t('roster.names')}
          placeholder={t('roster.how')}
          value={text}
          spellCheck={false}
          onChange={({ target }) => setText(target.value)}
        />
        <div role="status">
          {'fault' in roster ? (
            <p className="fault">{t(`roster.faults.${roster.fault}`, { most: LIMITS.roster })}</p>
          ) : (
            <>
              <p>{t('roster.count', { names: roster.names.length })}</p>
              <p className="help">
                <bdi>{describeSome(roster.names, MOST_NAMED, ', ') || t('roster.about')}</bdi>
              </p>
              {roster.doubled.length > 0 && (
                <p className="warning">{t('roster.doubled', { names: describeSome(roster.doubled, 3, ', ') })}</p>
              )}
            </>
          )}
        </div>
      </div>
      <div className="actions">
        <Button disabled={'fault' in roster} onPress={save}>
          {t('roster.save')}
        </Button>
        <Button effect="menu-back" onPress={close}>
          {t('menu.cancel')}
        </Button>
      </div>
    </Dialog>
  );
}
