import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { formatRuns, parseRuns } from '@longbar/engine';
import { PAGE_WRITER } from '@longbar/platform';
import { Window } from 'happy-dom';
import { expect, test, vi } from 'vitest';
import { BUNDLES } from '../../../../scripts/setup/build.mjs';
import { buildOnce } from '../../../cli/src/longbar.fixture';
import { AWKWARD_NAMES, clubNight, playedGame } from '../events/club-night.fixture';
import { randomFrom } from '../practice/random';
import { unpackReplay } from './packed-replay';

await buildOnce(['game']);
const { createPageWriter } = await import(pathToFileURL(join(BUNDLES.game.folder, PAGE_WRITER)).href);

function parsed(html) {
  return new new Window().DOMParser().parseFromString(html, 'text/html');
}

const SHORT = [1, 3, 6].map((lines) => playedGame(lines));
const shortGame = (number) => SHORT[number % SHORT.length];
const textsOf = (holder, selector) => [...holder.querySelectorAll(selector)].map(({ textContent }) => textContent);

test('the page has each name as a text, each score and each replay, and asks for nothing else', async () => {
  const night = clubNight(AWKWARD_NAMES, shortGame, { title: '</title><img src=x>' });
  const { html, missing } = await createPageWriter(['en'])(night);
  const page = parsed(html);
  expect([missing, page.title]).toEqual([0, '</title><img src=x>']);
  for (const section of ['Table', 'Qualifier', 'Matches'])
    expect(new Set(textsOf(page, `[aria-label=${section}] bdi`)), section).toEqual(new Set(AWKWARD_NAMES));
  expect([page.scripts.length, page.querySelectorAll('img, [src], a').length]).toEqual([1, 0]);
  expect(html.match(/(url\(|href=)["']?(?!["']?data:)/g)).toBeNull();

  const buttons = [...page.querySelectorAll('[data-replay]')];
  expect(buttons.length).toBe(night.replays.size);
  for (const button of buttons) {
    const { players } = await unpackReplay(button.dataset.replay);
    for (const { name, result } of players) {
      expect(button.closest('li, tr').textContent).toContain(result.score.toLocaleString('en'));
      expect(textsOf(button.closest(players.length > 1 ? 'table' : 'tbody'), 'bdi')).toContain(name);
    }
  }
});

test('a game with no replay keeps its scores, and a writer asks again only for such games', async () => {
  const night = clubNight(['Ann', 'Bob'], shortGame, { format: 'knockout', attempts: 0 });
  night.replays.delete(2);
  const replayOf = vi.fn(night.replayOf);
  const write = createPageWriter(['de-AT']);
  await write(night);
  const { html, missing } = await write({ ...night, replayOf });
  expect([missing, replayOf.mock.calls]).toEqual([1, [[{ round: 2 }]]]);
  const rows = parsed(html).querySelectorAll('[aria-label=Matches] tbody tr');
  expect(textsOf(rows[1], 'td')).toEqual([
    ...night.event.duels[0].games[1].scores.map((each) => each.toLocaleString('de')),
    '',
  ]);
});

test('an event that was ended in the middle of a match has that match’s games', async () => {
  const night = clubNight(['Ann', 'Bob'], shortGame, { format: 'knockout', attempts: 0 });
  const [{ key, players, rounds, games }] = night.event.duels;
  const suspended = [{ key, players, wins: [1, 1], rounds: rounds.slice(0, 2), games: games.slice(0, 2) }];
  const event = { ...night.event, duels: [], suspended, ended: true };
  const page = parsed((await createPageWriter(['en'])({ ...night, event })).html);
  expect(page.querySelectorAll('[data-replay]').length).toBe(2);
  expect(textsOf(page, '[aria-label=Matches] :is(b, .help)')).toEqual(['1', '1', 'Not finished']);
});

test('sixteen who play to level 29 in every game, for an hour’s window and a double elimination, need under 3 MB', async () => {
  const games = ['A08809', 'F40EA2', '5D31B6'].map((seed) => playedGame(230, seed));
  expect(Math.min(...games.map(({ result }) => result.lines))).toBeGreaterThanOrEqual(230);
  // A person holds each button, and waits, for a different time at each press. That packs far worse than the CPU's play.
  const random = randomFrom('1');
  const humanGame = (number) => {
    const { recording, result } = games[number % games.length];
    const runs = [...parseRuns(recording.inputs)].map((run) => ({ ...run, frames: run.frames + random(6) }));
    return { recording: { ...recording, inputs: formatRuns(runs) }, result };
  };
  const night = clubNight(AWKWARD_NAMES.slice(0, 16), humanGame, { attempts: 8, firstTo: 3 });
  expect([night.event.duels.length, night.replays.size]).toEqual([31, 16 * 8 + 31 * 5]);
  const { html, missing } = await createPageWriter(['en'])(night);
  expect(missing).toBe(0);
  expect(Buffer.byteLength(html)).toBeLessThan(3_000_000);
});
