import { useStore } from '@nanostores/react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isNameTaken, type Profile } from '../storage/people';
import { Button } from '../ui/button';
import { NameTag } from '../ui/emblem';
import { usePages } from '../ui/pages';
import { Dialog } from '../ui/screen';
import { useServices } from '../ui/services';
import { OtherNameField } from './fields';

const PER_PAGE = 6;

interface Props {
  title: string;
  /** The ids of the people who are not offered. */
  without?: readonly string[];
  /** Called with one of the machine's people, who may have been added just now. The caller closes the dialog. */
  onPick(profile: Profile): void;
  onClose(): void;
  /** Further rows, below the people. */
  children?: ReactNode;
}

/** A dialog that picks one of this machine's people, or makes a new one by name. */
export function PersonPicker({ title, without = [], onPick, onClose, children }: Props): ReactElement {
  const { t } = useTranslation();
  const { people } = useServices();
  const all = useStore(people.all);
  const offered = all.filter(({ id }) => !without.includes(id));
  const { shown, pager } = usePages(offered, PER_PAGE);
  const [name, setName] = useState('');
  const namesake = offered.find((each) => isNameTaken(name, [each]));
  const isRefused = !namesake && isNameTaken(name, all);
  const submit = (): void => {
    if (name && !isRefused) onPick(namesake ?? people.add(name));
  };
  return (
    <Dialog title={title} onBack={onClose}>
      {shown.map((profile) => (
        <Button key={profile.id} className="row" onPress={() => onPick(profile)}>
          <NameTag profile={profile} />
        </Button>
      ))}
      {pager}
      {children}
      <OtherNameField
        label={t('people.new')}
        initial=""
        placeholder={t('records.headings.name')}
        faultOf={() => (isRefused ? t('people.nameTaken') : null)}
        onChange={setName}
        onSubmit={submit}
      />
      <div className="actions">
        <Button disabled={!name || isRefused} onPress={submit}>
          {t('people.add')}
        </Button>
        <Button effect="menu-back" onPress={onClose}>
          {t('menu.cancel')}
        </Button>
      </div>
    </Dialog>
  );
}
