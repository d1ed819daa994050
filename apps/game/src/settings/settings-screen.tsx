import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { version } from '../../../../package.json';
import { NameField, TuneChoice } from '../setup/fields';
import { TOP_VOLUME } from '../sound/volumes';
import { FIGURE_PLACES } from '../storage/settings';
import { byLanguage } from '../text/translation';
import { Button } from '../ui/button';
import { Choice, range, Toggle } from '../ui/choice';
import { TabbedScreen } from '../ui/screen';
import { useDisplay, useServices, useSettings } from '../ui/services';
import { KeyControls, PadControls } from './controls';
import { PeopleScreen } from './people-screen';
import styles from './settings.module.css';

// The query makes each a module of its own that holds only the name. Without it, every language would load whole.
const LANGUAGE_NAMES = byLanguage(
  import.meta.glob<string>('../../../../locales/*.json', { eager: true, import: 'language', query: '?name.json' }),
);

function Switch({
  name,
}: {
  name: 'patterns' | 'flash' | 'showStatistics' | 'showInputs' | 'showCharge' | 'showExpert' | 'muted';
}): ReactElement {
  const [settings, changeSettings] = useSettings();
  const { t } = useTranslation();
  return (
    <Toggle label={t(`settings.${name}`)} value={settings[name]} onChange={(on) => changeSettings({ [name]: on })} />
  );
}

/** `isOn` is how this launch runs. */
function LowestLatency({ isOn }: { isOn: boolean }): ReactElement {
  const { t } = useTranslation();
  const { launch } = useServices();
  const { lowestLatency } = useStore(launch.store);
  useEffect(() => void launch.load(), [launch]);
  return (
    <>
      <Toggle
        label={t('settings.lowestLatency')}
        value={lowestLatency}
        onChange={(on) => launch.update(() => ({ lowestLatency: on }))}
      />
      <p className={lowestLatency === isOn ? 'help' : 'warning'} role="status">
        {t(lowestLatency === isOn ? 'settings.aboutLatency' : 'settings.nextStart')}
      </p>
    </>
  );
}

function General(): ReactElement {
  const { t } = useTranslation();
  const [{ language }, changeSettings] = useSettings();
  const { platform } = useServices();
  const { touch } = useDisplay();
  return (
    <>
      <NameField />
      <Choice
        label={t('settings.language')}
        value={language}
        values={[null, ...Object.keys(LANGUAGE_NAMES)]}
        text={(code) => LANGUAGE_NAMES[code ?? ''] ?? t('settings.systemLanguage')}
        onChange={(code) => changeSettings({ language: code })}
      />
      <Switch name="patterns" />
      <Switch name="flash" />
      <Switch name="showStatistics" />
      <Button
        className="row"
        disabled={!platform.desktop && !document.fullscreenEnabled}
        onPress={() => platform.toggleFullScreen()}
      >
        {t('settings.fullScreen')} {!touch && <span className="value">F11</span>}
      </Button>
      {platform.desktop && <LowestLatency isOn={platform.desktop.hasLowestLatency} />}
    </>
  );
}

function FigureSettings(): ReactElement {
  const { t } = useTranslation();
  const [{ trainingFigures }, changeSettings] = useSettings();
  return (
    <>
      <Switch name="showInputs" />
      <Switch name="showCharge" />
      <Switch name="showExpert" />
      <p className="help">{t('settings.aboutExpert')}</p>
      <Choice
        label={t('settings.trainingFigures')}
        value={trainingFigures}
        values={FIGURE_PLACES}
        text={(place) => t(`settings.figurePlaces.${place}`)}
        onChange={(place) => changeSettings({ trainingFigures: place })}
      />
      <p className="help">{t('settings.aboutTraining')}</p>
    </>
  );
}

function SoundSettings(): ReactElement {
  const { t } = useTranslation();
  const { sound } = useServices();
  const [settings, changeSettings] = useSettings();
  const { tune } = settings;
  // The tune plays here, so that it and its volume can be chosen by ear.
  useEffect(() => {
    sound.setTune(tune || null);
    return () => sound.setTune(null);
  }, [sound, tune]);
  return (
    <>
      <TuneChoice />
      {(['musicVolume', 'effectsVolume'] as const).map((name) => (
        <Choice
          key={name}
          label={t(`settings.${name}`)}
          value={settings[name]}
          values={range({ min: 0, max: TOP_VOLUME })}
          amount
          onChange={(volume) => changeSettings({ [name]: volume })}
        />
      ))}
      <Switch name="muted" />
    </>
  );
}

function About(): ReactElement {
  const { t } = useTranslation();
  const { desktop } = useServices().platform;
  return (
    <div className={styles.about}>
      <h2>{`Longbar · ${t('shell.version', { version })}`}</h2>
      <p>{t('shell.tagline')}</p>
      <p className="help">{t('about.rules')}</p>
      <p className="help">{t('about.licences')}</p>
      <p className="help">{t('about.translations')}</p>
      {desktop && <Button onPress={() => desktop.showLog()}>{t('shell.showLog')}</Button>}
    </div>
  );
}

const TABS = {
  general: <General />,
  keys: <KeyControls />,
  pad: <PadControls />,
  sound: <SoundSettings />,
  figures: <FigureSettings />,
  about: <About />,
};

interface Props {
  onBack(): void;
  /** Offers the screen of people. A game or a room belongs to the current person, who must not be removed during it. */
  withPeople?: boolean;
}

export function SettingsScreen({ onBack, withPeople }: Props): ReactElement {
  const { t } = useTranslation();
  const [showsPeople, setShowsPeople] = useState(false);
  const { keys: _, ...withoutKeys } = TABS;
  const tabs = (useDisplay().touch ? withoutKeys : TABS) as typeof TABS;
  if (showsPeople) return <PeopleScreen onBack={() => setShowsPeople(false)} />;
  return (
    <TabbedScreen
      actions={withPeople && <Button onPress={() => setShowsPeople(true)}>{t('people.title')}</Button>}
      title={t('home.settings')}
      onBack={onBack}
      tabs={tabs}
      text={(tab) => t(`settings.tabs.${tab}`)}
    />
  );
}
