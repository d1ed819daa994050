import { STRENGTHS } from '@longbar/bot';
import { seedFault } from '@longbar/engine';
import { cleanName, LIMITS } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice } from '../../menu/choice';
import { TextField } from '../../menu/text-field';
import { changeSettings, useSettings } from '../../stored/files';
import { TUNES } from '../../stored/settings';

export function NameField({ onChange }: { onChange?(): void }): ReactElement {
  const { t } = useTranslation();
  const { name } = useSettings();
  return (
    <TextField
      label={t('settings.name')}
      initial={name}
      placeholder={t('player.unnamed')}
      maxLength={LIMITS.nameLength}
      onChange={(text) => {
        changeSettings({ name: cleanName(text) });
        onChange?.();
      }}
    />
  );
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

export function TuneChoice(): ReactElement {
  const { t } = useTranslation();
  const { tune } = useSettings();
  return (
    <Choice
      label={t('settings.tune')}
      value={tune}
      values={TUNES}
      text={(number) => t(`tunes.${number}`)}
      onChange={(number) => changeSettings({ tune: number })}
    />
  );
}

export function StrengthChoice(): ReactElement {
  const { t } = useTranslation();
  const { strength } = useSettings();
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
