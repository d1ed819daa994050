import { STRENGTHS } from '@longbar/bot';
import { seedFault } from '@longbar/engine';
import { cleanName, cutName, LIMITS, pinSchema } from '@longbar/match';
import type { ComponentProps, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { TUNE_CHOICES } from '../storage/settings';
import { Choice } from '../ui/choice';
import { useSettings } from '../ui/services';
import { TextField } from '../ui/text-field';

export function NameField(): ReactElement {
  const { t } = useTranslation();
  const [{ name }, changeSettings] = useSettings();
  return (
    <TextField
      label={t('settings.name')}
      initial={name}
      placeholder={t('player.unnamed')}
      cut={cutName}
      onChange={(text) => changeSettings({ name: cleanName(text) })}
    />
  );
}

/** A field for a name that is not the player's own. An empty field means the `placeholder`. */
export function OtherNameField({
  onChange,
  ...field
}: Pick<
  ComponentProps<typeof TextField>,
  'label' | 'initial' | 'placeholder' | 'first' | 'onChange' | 'onSubmit'
>): ReactElement {
  return <TextField {...field} cut={cutName} onChange={(text) => onChange(cleanName(text))} />;
}

/** A Japanese keyboard types full-width letters, and a pasted seed may bring spaces. */
export function tidyCode(text: string): string {
  return text.normalize('NFKC').trim();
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
  const [{ strength }, changeSettings] = useSettings();
  return (
    <Choice
      label={t('versus.strength')}
      value={strength}
      values={STRENGTHS}
      text={(each) => t(`versus.strengths.${each}`)}
      onChange={(each) => changeSettings({ strength: each })}
    />
  );
}
