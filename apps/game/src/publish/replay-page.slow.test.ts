import { formatReplay, parseReplay } from '@longbar/match';
import { Window } from 'happy-dom';
import { expect, test } from 'vitest';
import { buildOnce, expectRefusal, fileWith, longbar } from '../../../cli/src/longbar.fixture';
import { playedGame } from '../events/club-night.fixture';

await buildOnce(['game']);

const replayWith = (...players) => ({ date: '2026-05-17T19:30:00.000Z', kind: 'match', players, winner: null });
const exported = (replay) => longbar(['export', '--to', 'html'], formatReplay(replay));

test('a replay’s page has the names as text, asks for nothing else, and is read as the replay', () => {
  const game = playedGame(1);
  const replay = replayWith({ name: '</script>', ...game }, { name: '<img src=x>', ...game });
  const { stdout: html, ...rest } = exported(replay);
  expect(rest).toEqual({ status: 0, stderr: '' });
  const page = new new Window().DOMParser().parseFromString(html, 'text/html');
  expect(page.querySelector('h1').textContent).toMatch(/<\/script>.*<img src=x>/);
  expect([page.scripts.length, page.querySelectorAll('img, [src], a').length]).toEqual([2, 0]);
  expect(html.match(/(url\(|href=")["']?(?!["']?data:)/g)).toBeNull();
  expect(parseReplay(html)).toEqual({ replay });
  expect(longbar(['verify'], html)).toMatchObject({ status: 0, stdout: expect.stringContaining('</script>: ok') });
});

test('the page of a long game is under 150 kB', () => {
  const game = playedGame(230);
  expect(game.result.lines).toBeGreaterThan(100);
  const { stdout, status } = exported(replayWith({ name: 'Ann', ...game }));
  expect(status).toBe(0);
  expect(Buffer.byteLength(stdout)).toBeLessThan(150_000);
});

test('a replay with a false result gets no page', () => {
  const { recording, result } = playedGame(1);
  const file = fileWith(formatReplay(replayWith({ name: 'Ann', recording, result: { ...result, score: 9 } })));
  expectRefusal(['export', '--to', 'html', file], 'does not play out to the result that it claims');
});
