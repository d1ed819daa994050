import { formatEmbeddedReplay, REPLAY_FORMAT, type Replay, SEATS } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { describeGame } from '../text/describe';
import { PageDocument } from './page-document';
import { headingOf } from './page-heading';
import type { PageWords } from './page-words';
import { RaceFrame } from './race-frame';
import styles from './replay-document.module.css';

/** The keys of the phrases that the page's script asks for. */
const SCRIPT_KEYS =
  /^(race\..*|verdict\.(wins|draw|reasons\.(score|lines|goal|level))|pause\..*|player\.unnamed|page\.try|stage\.well)$/;

function flattened(words: object, path = ''): [string, string][] {
  return Object.entries(words).flatMap(([key, value]) =>
    typeof value === 'string' ? [[path + key, value]] : flattened(value, `${path}${key}.`),
  );
}

/** A replay's page. `replay-script.ts` plays it, and makes the page of an answer from a copy of this one. */
export function ReplayDocument({ replay }: { replay: Replay }): ReactElement {
  const { t, i18n } = useTranslation();
  const heading = headingOf(replay, i18n.language);
  const phrases = flattened(i18n.getResourceBundle(i18n.language, 'translation'));
  const words: PageWords = {
    phrases: Object.fromEntries(phrases.filter(([key]) => SCRIPT_KEYS.test(key))),
    games: replay.players.map(({ recording }) => describeGame(t, recording.setup)),
  };
  return (
    <PageDocument kind="replay" title={heading}>
      <main className={styles.replay} data-words={JSON.stringify(words)}>
        <h1>{heading}</h1>
        <p className="help">
          Longbar · <span data-part="game">{words.games[0]}</span>
          <span data-part="imported" hidden={!replay.players.some(({ imported }) => imported)}>
            {` · ${t('replays.filters.imported')}`}
          </span>
        </p>
        <noscript>{t('page.needsBrowser')}</noscript>
        <div className={styles.offers}>
          {SEATS.map((seat) => (
            <button key={seat} type="button" data-part="race" hidden />
          ))}
        </div>
        <div data-part="holder" />
      </main>
      <template id="race">
        <RaceFrame />
      </template>
      <script type="application/json" id={REPLAY_FORMAT}>
        {formatEmbeddedReplay(replay)}
      </script>
    </PageDocument>
  );
}
