import { useStore } from '@nanostores/react';
import { type ReactElement, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { COLOUR_NAMES, EMBLEM_NAMES } from '../art/emblems';
import { cycle } from '../art/paint';
import { ProfileNameField } from '../setup/fields';
import { PersonPicker } from '../setup/person-picker';
import { nameOf, type Profile } from '../storage/people';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { ConfirmButton } from '../ui/confirm';
import { Emblem, NameTag } from '../ui/emblem';
import { usePages, useRows } from '../ui/pages';
import { Dialog, Screen } from '../ui/screen';
import { type Services, useServices } from '../ui/services';
import styles from './settings.module.css';

/** Export and import load on first use. In a browser, the room must still be there to serve them. */
async function personFiles({ notices }: Services): Promise<typeof import('./person-files') | null> {
  const loaded = await import('./person-files').catch(() => null);
  if (!loaded) notices.post('people', (t) => t('people.notLoaded'));
  return loaded;
}

export function PeopleScreen({ onBack }: { onBack(): void }): ReactElement {
  const { t } = useTranslation();
  const services = useServices();
  const all = useStore(services.people.all);
  const current = useStore(services.people.current);
  const { shown, pager } = usePages(all, useRows(6));
  const [editedId, setEditedId] = useState<string>();
  const [adding, setAdding] = useState(false);
  const chooser = useRef<HTMLInputElement>(null);
  const edited = all.find(({ id }) => id === editedId);
  const importFiles = async (files: File[]): Promise<void> => {
    for (const file of files) await (await personFiles(services))?.openPerson(services, file);
  };
  return (
    <Screen
      title={t('people.title')}
      onBack={onBack}
      actions={
        <>
          <Button onPress={() => setAdding(true)}>{t('people.new')}</Button>
          <Button onPress={() => chooser.current?.click()}>{t('replays.import')}</Button>
        </>
      }
    >
      {shown.map((profile) => (
        <Button key={profile.id} className="row" onPress={() => setEditedId(profile.id)}>
          <NameTag profile={profile} />{' '}
          {all.length > 1 && profile.id === current.id && <span className="value">{t('people.playing')}</span>}
        </Button>
      ))}
      {pager}
      <p className={`help ${styles.aboutPeople}`}>{t('people.about')}</p>
      <input
        ref={chooser}
        type="file"
        hidden
        multiple
        onChange={({ target }) => {
          void importFiles([...(target.files ?? [])]);
          // Without this reset, choosing the same file again would fire no change event.
          target.value = '';
        }}
      />
      {adding && (
        <PersonPicker
          title={t('people.title')}
          without={all.map(({ id }) => id)}
          onPick={() => setAdding(false)}
          onClose={() => setAdding(false)}
        />
      )}
      {edited && <PersonMenu profile={edited} isAlone={all.length === 1} onClose={() => setEditedId(undefined)} />}
    </Screen>
  );
}

function PersonMenu({
  profile,
  isAlone,
  onClose,
}: {
  profile: Profile;
  isAlone: boolean;
  onClose(): void;
}): ReactElement {
  const { t } = useTranslation();
  const services = useServices();
  const { people } = services;
  const { id, colour, emblem } = profile;
  const [formerName] = useState(profile.name);
  const cancel = (): void => {
    if (profile.name !== formerName) people.update(id, { name: formerName });
    onClose();
  };
  return (
    <Dialog title={nameOf(profile)} className="wide" onBack={cancel}>
      <div className={styles.person}>
        <Emblem colour={colour} emblem={emblem} scale={4} />
        <div>
          <ProfileNameField label={t('records.headings.name')} profile={profile} />
          <Choice
            label={t('people.colour')}
            value={cycle(COLOUR_NAMES, colour)}
            values={COLOUR_NAMES}
            text={(name) => t(`people.colours.${name}`)}
            onChange={(name) => people.update(id, { colour: COLOUR_NAMES.indexOf(name) })}
          />
          <Choice
            label={t('people.emblem')}
            value={cycle(EMBLEM_NAMES, emblem)}
            values={EMBLEM_NAMES}
            text={(name) => t(`people.emblems.${name}`)}
            onChange={(name) => people.update(id, { emblem: EMBLEM_NAMES.indexOf(name) })}
          />
        </div>
      </div>
      <div className="actions">
        <Button first effect="menu-back" onPress={onClose}>
          {t('menu.done')}
        </Button>
        <Button onPress={async () => (await personFiles(services))?.savePerson(services, profile)}>
          {t('replays.export')}
        </Button>
        {!isAlone && (
          <ConfirmButton
            question={t('people.reallyRemove', { name: nameOf(profile) })}
            warning={t('people.removeWarning')}
            onConfirm={() => people.remove(id)}
          >
            {t('people.remove')}
          </ConfirmButton>
        )}
      </div>
    </Dialog>
  );
}
