// This worker gets a replay's recordings and posts their judgements in order, a few pieces of each game at a time.
import { Coach, type Judgement, readGames } from '@longbar/bot';
import type { ReviewOrder } from './review-job';

const PIECES_AT_ONCE = 60;

addEventListener('message', ({ data: { recordings, styles } }: MessageEvent<ReviewOrder>) => {
  const games = readGames(recordings, styles).map(({ landings, style }) => ({ landings, coach: new Coach(style) }));
  for (let from = 0; games.some(({ landings }) => from < landings.length); from += PIECES_AT_ONCE) {
    const judgements: Judgement[][] = games.map(({ landings, coach }) =>
      landings.slice(from, from + PIECES_AT_ONCE).map((landing) => coach.judge(landing)),
    );
    postMessage(judgements);
  }
});
