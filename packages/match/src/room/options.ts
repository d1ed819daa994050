import { withoutFriendlies } from '../model/match';
import { keepingSeries, type Options, optionsSchema, sameOptions } from '../model/options';
import { changeLineup, enter } from './lineup';
import { clearReadiness, type Draft, eventOf, plain, progressOf } from './state';

/** While any round runs, only the title and the pairs of seats can change. An event keeps the plan that it started with. */
export function changeOptions(draft: Draft, wanted: Options): void {
  const { saved } = draft;
  const { options: before, matches, members } = plain(saved);
  const progress = progressOf(draft);
  const wins = progress === 'open' ? matches.flatMap((match) => match.wins) : [];
  const isBusy = withoutFriendlies(matches).some(({ playing }) => playing);
  const { title, pairs } = wanted.plan;
  const game = isBusy ? before : keepingSeries(wanted, wins);
  const fixed = progress === 'running' && { mode: before.mode, region: before.region, firstTo: before.firstTo };
  const plan = { ...(isBusy || fixed ? before : wanted).plan, title, pairs };
  const options = optionsSchema.parse({ ...game, ...fixed, plan });
  if (sameOptions(options, before)) return;
  if (options.seed !== before.seed) {
    saved.dealt = 0;
    for (const match of saved.matches) match.seed = null;
  }
  saved.options = options;
  const event = eventOf(draft);
  const { mode, region, firstTo } = options;
  if (progress !== 'finished') saved.event = { ...event, mode, region, firstTo, plan: { ...event.plan, title } };
  if (!sameOptions({ ...options, plan: before.plan }, before)) clearReadiness(draft);
  if (progress === 'open' && progressOf(draft) === 'gathering') {
    const wanting = members
      .filter(({ kind, declined, arriving }) => kind !== 'screen' && !declined && !arriving)
      .map(({ id }) => id);
    changeLineup(draft, (lineup) => wanting.reduce(enter, lineup));
  }
}
