// The end of a race in a replay's page: who won, and the files that send the answer back.
import {
  cleanName,
  formatEmbeddedReplay,
  formatReplay,
  REPLAY_EXTENSION,
  REPLAY_FORMAT,
  type Replay,
} from '@longbar/match';
import type { TFunction } from 'i18next';
import type { WritableAtom } from 'nanostores';
import { describeReason, describeWinner } from '../race/describe-race';
import type { RaceGame } from '../race/race-game';
import { download } from '../storage/download';
import { headingOf } from './page-heading';
import type { PageWords } from './page-words';
import { partOf, setText } from './side';

/** A race that the reader has finished. `game` says its rules and its start. */
interface Try {
  race: RaceGame;
  date: string;
  game: string;
}

export interface Reader {
  /** As typed. */
  name: WritableAtom<string>;
  /** The oldest first. All are kept, so that a worse try does not cost the reader a better one. */
  tries: Try[];
  /** The page before its script changed anything. */
  page: HTMLElement;
}

export function nameOf(t: TFunction, { name }: Reader): string {
  return cleanName(name.get()) || t('player.unnamed');
}

function pageWith(original: HTMLElement, answer: Replay, game: string): string {
  const page = original.cloneNode(true) as HTMLElement;
  const main = page.querySelector('main') as HTMLElement;
  const words: PageWords = { ...JSON.parse(main.dataset.words ?? ''), games: [game, game] };
  main.dataset.words = JSON.stringify(words);
  setText(partOf(main, 'game'), game);
  partOf(main, 'imported').hidden = !answer.players.some(({ imported }) => imported);
  for (const heading of page.querySelectorAll<HTMLElement>('title, h1')) setText(heading, headingOf(answer, page.lang));
  setText(page.querySelector(`#${REPLAY_FORMAT}`) as HTMLElement, formatEmbeddedReplay(answer));
  return `<!doctype html>\n${page.outerHTML}\n`;
}

export function showAnswer(menu: HTMLElement, t: TFunction, reader: Reader): void {
  const { tries, page } = reader;
  const picker = partOf<HTMLSelectElement>(menu, 'tries');
  const nameField = partOf<HTMLInputElement>(menu, 'racer');
  const scoreOf = ({ race }: Try): string => race.play.game.score.toLocaleString(page.lang);
  picker.append(...tries.map((each, index) => new Option(t('page.try', { number: index + 1, score: scoreOf(each) }))));
  picker.selectedIndex = tries.length - 1;
  picker.hidden = tries.length === 1;
  nameField.value = reader.name.get();

  const picked = (): Try => tries[picker.selectedIndex] as Try;
  const answer = (): Replay => picked().race.replayOf(picked().date, nameOf(t, reader), t('race.earlier'));
  const show = (): void => {
    reader.name.set(nameField.value);
    setText(partOf(menu, 'verdict'), describeWinner(t, answer()));
    setText(partOf(menu, 'reason'), `${describeReason(t, picked().race.decision)}\n${headingOf(answer(), page.lang)}`);
  };
  show();
  picker.onchange = show;
  nameField.oninput = show;

  const save = (extension: string, write: (replay: Replay) => string) => (): void => {
    const replay = answer();
    const name = [replay.date.slice(0, 10), ...replay.players.map(({ result }) => result.score)].join('-');
    download(`${name}.${extension}`, write(replay));
  };
  partOf(menu, 'save').onclick = save(REPLAY_EXTENSION, formatReplay);
  partOf(menu, 'save-page').onclick = save('html', (replay) => pageWith(page, replay, picked().game));
}
