// The entry of a module of its own: see `scripts/page-writer.mjs`.
import type { EventRecord } from '@longbar/match';
import { chooseLanguage, type EventPage, type PageWriterModule } from '@longbar/platform';
import type { ReactElement } from 'react';
// The server build for browsers would keep Node's process from ending.
import { renderToStaticMarkup } from 'react-dom/server.edge';
import { speak, type Words } from '../text/translation';
import { EventDocument } from './event-document';
import { LANGUAGES } from './languages';
import { packReplay } from './packed-replay';
import { gamesOnPage, keyOf, type PageReplays } from './page-replays';
import { ReplayDocument } from './replay-document';

function render(languages: readonly string[], page: ReactElement): string {
  const language = chooseLanguage(languages, Object.keys(LANGUAGES));
  speak(language, LANGUAGES[language] as Words);
  return `<!doctype html>\n${renderToStaticMarkup(page)}\n`;
}

export const writeReplayPage: PageWriterModule['writeReplayPage'] = (languages, replay) =>
  render(languages, <ReplayDocument replay={replay} />);

export const createPageWriter: PageWriterModule['createPageWriter'] = (languages) => {
  let earlier: PageReplays = new Map();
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
    const html = render(languages, <EventDocument {...{ room, event, replays }} />);
    return { html, missing: games.filter((game) => !replays.has(keyOf(game))).length };
  };
};
