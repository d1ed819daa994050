import { cleanName, foldedName } from '@longbar/match';
import { useStore } from '@nanostores/react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { OtherNameField } from '../../setup/fields';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/screen';
import { useServices } from '../../ui/services';
import { ifFieldsAreValid } from '../../ui/text-field';

/**
 * The player's name on the way into a room. The field starts with the focus while it is empty, and `ifNamed` waits for
 * it. Another name than the current person's is another person, unless the player says that it is a renaming.
 */
export function useRequiredName(): { nameField: ReactElement; ifNamed(proceed: () => void): void } {
  const { t } = useTranslation();
  const services = useServices();
  const { people } = services;
  const current = useStore(people.current);
  // Someone who is asked for the first time may mend their name freely.
  const [isAsked] = useState(!current.name);
  const [typed, setTyped] = useState(current.name);
  const [refusals, setRefusals] = useState(0);
  const [waiting, setWaiting] = useState<{ proceed(): void } | null>(null);
  const namesake = useStore(people.all).find(({ name }) => name && foldedName(name) === foldedName(typed));

  /** The options that are on the screen go along to the other person. */
  const become = async (id: string, proceed: () => void): Promise<void> => {
    const { hosting, party, tournament } = services.settings.value;
    setWaiting(null);
    await people.choose(id);
    services.settings.update((before) => ({ ...before, hosting, party, tournament }));
    proceed();
  };
  const rename = (proceed: () => void): void => {
    setWaiting(null);
    if (typed !== current.name) people.update(current.id, { name: typed });
    proceed();
  };
  const settle = (proceed: () => void): void => {
    if (namesake && namesake.id !== current.id) void become(namesake.id, proceed);
    else if (namesake || isAsked) rename(proceed);
    else setWaiting({ proceed });
  };
  const nameField = (
    <>
      <OtherNameField
        key={refusals}
        label={t('settings.name')}
        initial={typed}
        placeholder={t('people.typeName')}
        first={isAsked}
        grabsFocus={refusals > 0}
        faultOf={(text) => (refusals > 0 && !cleanName(text) ? t('people.nameNeeded') : null)}
        onChange={setTyped}
      />
      {waiting && (
        <Dialog title={t('people.whoIsThat', { name: typed })} className="list" onBack={() => setWaiting(null)}>
          <Button first onPress={() => become(people.add(typed).id, waiting.proceed)}>
            {t('people.someoneElse')}
          </Button>
          <Button onPress={() => rename(waiting.proceed)}>{t('people.renamed', { name: current.name })}</Button>
          <Button effect="menu-back" onPress={() => setWaiting(null)}>
            {t('menu.cancel')}
          </Button>
        </Dialog>
      )}
    </>
  );
  return {
    nameField,
    ifNamed: (proceed) => (typed ? ifFieldsAreValid(() => settle(proceed)) : setRefusals(refusals + 1)),
  };
}
