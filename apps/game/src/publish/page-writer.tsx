// The entry of a module of its own: see `scripts/page-writer.mjs`.
import type { EventRecord } from '@longbar/match';
import { chooseLanguage, type EventPage, type PageWriterModule } from '@longbar/platform';
import i18next from 'i18next';
// The server build for browsers would keep Node's process from ending.
import { renderToStaticMarkup } from 'react-dom/server.edge';
import { LANGUAGES, startTranslation } from '../text/language';
import { EventDocument } from './event-document';
import { packReplay } from './packed-replay';
import { gamesOnPage, keyOf, type PageReplays } from './page-replays';

export const createPageWriter: PageWriterModule['createPageWriter'] = (languages) => {
  const language = chooseLanguage(languages, Object.keys(LANGUAGES));
  let earlier: PageReplays = new Map();
  startTranslation();
  return async ({ room, event, replayOf }: EventRecord): Promise<EventPage> => {
    const games = gamesOnPage(event);
    const replays: PageReplays = new Map();
    for (const game of games) {
      const known = earlier.get(keyOf(game));
      const replay = known ? null : await replayOf(game);
      const scores = replay?.players.map(({ result }) => result.score) ?? [];
      const entry = replay ? { packed: await packReplay(replay), scores, date: replay.date } : known;
      if (entry) replays.set(keyOf(game), entry);
    }
    earlier = replays;
    void i18next.changeLanguage(language);
    const html = `<!doctype html>\n${renderToStaticMarkup(<EventDocument {...{ room, event, replays }} />)}\n`;
    return { html, missing: games.filter((game) => !replays.has(keyOf(game))).length };
  };
};
