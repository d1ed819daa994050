import { STRENGTHS, TAP_CHOICES } from '@longbar/bot';
import { seedFault } from '@longbar/engine';
import { cleanName, cutName, LIMITS, pinSchema, tidyCode } from '@longbar/match';
import { useStore } from '@nanostores/react';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isNameTaken, type Profile } from '../storage/people';
import { TUNE_CHOICES } from '../storage/settings';
import { Choice } from '../ui/choice';
import { useServices, useSettings } from '../ui/services';
import { TextField } from '../ui/text-field';

type NameFieldProps = Pick<
  ComponentProps<typeof TextField>,
  'label' | 'placeholder' | 'first' | 'grabsFocus' | 'undoable'
>;

/** Renames a person as the name is typed. A name that another person here has is refused, and so is none with `ifEmpty`. */
export function ProfileNameField({
  profile,
  ifEmpty = null,
  ...field
}: NameFieldProps & { profile: Profile; ifEmpty?: string | null }): ReactElement {
  const { t } = useTranslation();
  const { people } = useServices();
  const [formerName] = useState(profile.name);
  const others = useStore(people.all).filter(({ id }) => id !== profile.id);
  const isTaken = (text: string): boolean => cleanName(text) !== formerName && isNameTaken(cleanName(text), others);
  return (
    <TextField
      initial={profile.name}
      placeholder={t('player.unnamed')}
      cut={cutName}
      faultOf={(text) => (isTaken(text) ? t('people.nameTaken') : cleanName(text) ? null : ifEmpty)}
      onChange={(text) => people.update(profile.id, { name: isTaken(text) ? formerName : text })}
      {...field}
    />
  );
}

export function NameField(props: Omit<ComponentProps<typeof ProfileNameField>, 'profile' | 'label'>): ReactElement {
  const { t } = useTranslation();
  const profile = useStore(useServices().people.current);
  return <ProfileNameField key={profile.id} label={t('settings.name')} profile={profile} undoable {...props} />;
}

/** A field for a name that is not the player's own. An empty field means the `placeholder`. */
export function OtherNameField({
  onChange,
  ...field
}: Pick<
  ComponentProps<typeof TextField>,
  'label' | 'initial' | 'placeholder' | 'first' | 'grabsFocus' | 'faultOf' | 'onChange' | 'onSubmit' | 'undoable'
>): ReactElement {
  return <TextField {...field} cut={cutName} onChange={(text) => onChange(cleanName(text))} />;
}

export function SeedField({
  seed,
  onChange,
}: {
  seed: string | null;
  onChange(seed: string | null): void;
}): ReactElement {
  const { t } = useTranslation();
  return (
    <TextField
      label={t('options.seed')}
      about={t('options.about.seed')}
      initial={seed ?? ''}
      placeholder={t('options.randomSeed')}
      faultOf={(text) => {
        const fault = tidyCode(text) && seedFault(tidyCode(text));
        return fault ? t(`options.seedFaults.${fault}`) : null;
      }}
      onChange={(text) => onChange(seedFault(tidyCode(text)) ? null : tidyCode(text).toUpperCase())}
    />
  );
}

export function PinField(
  props: Pick<ComponentProps<typeof TextField>, 'initial' | 'placeholder' | 'grabsFocus' | 'onSubmit'> & {
    onChange(pin: string | undefined): void;
  },
): ReactElement {
  const { t } = useTranslation();
  const onChange = (text: string): void =>
    props.onChange(pinSchema.safeParse(tidyCode(text).slice(0, LIMITS.pinLength)).data);
  return <TextField {...props} label={t('room.pin')} maxLength={LIMITS.pinLength} onChange={onChange} />;
}

export function TuneChoice(): ReactElement {
  const { t } = useTranslation();
  const [{ tune }, changeSettings] = useSettings();
  return (
    <Choice
      label={t('settings.tune')}
      value={tune}
      values={TUNE_CHOICES}
      text={(number) => t(`tunes.${number}`)}
      onChange={(number) => changeSettings({ tune: number })}
    />
  );
}

export function StrengthChoice(): ReactElement {
  const { t } = useTranslation();
  const [{ strength, cpuTaps }, changeSettings] = useSettings();
  return (
    <>
      <Choice
        label={t('versus.strength')}
        value={strength}
        values={STRENGTHS}
        text={(each) => t(`versus.strengths.${each}`)}
        onChange={(each) => changeSettings({ strength: each })}
      />
      {strength === 5 && (
        <Choice
          label={t('versus.hands')}
          value={cpuTaps}
          values={TAP_CHOICES}
          text={(each) => (each === 'das' ? t('versus.holding') : t('versus.tapping', { rate: each }))}
          onChange={(each) => changeSettings({ cpuTaps: each })}
        />
      )}
    </>
  );
}
