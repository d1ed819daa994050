import { expect, test } from 'vitest';
import { arriving, following, screenAt } from './screen-choice';

const LOBBY = { round: null, phase: null, running: false, playing: false, call: '', finished: false };
const START = { ...LOBBY, isHost: true, isOut: false, isLocal: false };
const OTHERS_GAME = { round: 7, phase: 'playing', running: true };
const OWN_GAME = { ...OTHERS_GAME, playing: true };
const RESULT = { phase: 'result', running: false, playing: false };

/** Each step is a change of the room or, under `does`, something that the player does. */
function placeAfter(...steps) {
  return steps.reduce(
    (place, { does, ...room }) => following(place, { ...place.facts, ...room }, does),
    arriving(START),
  );
}
const opens = (page) => ({ does: { page } });
const TURNS_AWAY = { does: { watched: null, dismissed: 7 } };

test.each([
  ['a running game is shown', [OTHERS_GAME], 'match'],
  ['its result stays on show', [OTHERS_GAME, RESULT], 'match'],
  ['a result whose game was not seen is not shown', [{ ...OTHERS_GAME, ...RESULT }], 'lobby'],
  ['a game that was turned away from does not come back', [OTHERS_GAME, TURNS_AWAY, { phase: 'checking' }], 'lobby'],
  ['the next game does', [OTHERS_GAME, TURNS_AWAY, { round: 8 }], 'match'],
  ['an aborted game leads to the lobby', [OWN_GAME, LOBBY], 'lobby'],
  ['someone else’s game leaves a page open', [opens('organise'), OTHERS_GAME], 'organise'],
  ['and is shown once the page is closed', [opens('organise'), OTHERS_GAME, opens(null)], 'match'],
  ['one’s own game closes a page', [opens('settings'), OWN_GAME], 'match'],
  ['and a review', [{ does: { opened: { screen: 'review' } } }, OWN_GAME], 'match'],
  ['a review lies over a result', [OWN_GAME, RESULT, { does: { opened: { screen: 'review' } } }], 'review'],
  ['a call ends a warm-up', [opens('warm-up'), { call: 'final' }], 'lobby'],
  ['a call leaves the organiser at work', [opens('organise'), { call: 'final' }], 'organise'],
  ['the table can be opened after a call', [{ call: 'final' }, opens('table'), { phase: 'result' }], 'table'],
  ['the host’s pages go with the role', [opens('options'), { isHost: false }], 'lobby'],
  ['the podium comes when the event ends', [{ finished: true }], 'table'],
  ['it waits behind the last result', [OWN_GAME, { ...RESULT, finished: true }], 'match'],
  ['and follows it', [OWN_GAME, { ...RESULT, finished: true }, TURNS_AWAY], 'table'],
  ['it stays for whoever has the table open', [opens('table'), { finished: true }], 'table'],
  ['it waits for whoever is on another page', [opens('settings'), { finished: true }, opens(null)], 'table'],
  ['it stays closed once it has been closed', [{ finished: true }, opens(null), { isHost: false }], 'lobby'],
  ['it goes with a new event', [{ finished: true }, { finished: false }], 'lobby'],
  ['being put out closes a page', [opens('table'), { isOut: true }], 'out'],
  ['but not the settings', [opens('settings'), { isOut: true }], null],
  ['and not the game', [OWN_GAME, { isOut: true }], 'match'],
  ['a window takes the lobby’s place', [{ isQualifying: true }], 'window'],
  [
    'a station shows its board until someone is called',
    [{ isQualifying: true, isStation: true }, opens('window'), { call: 'window-3' }],
    'station',
  ],
  ['Versus has no lobby and no podium page', [{ isLocal: true, finished: true }], null],
])('%s', (_, steps, screen) => {
  expect(screenAt(placeAfter(...steps))).toBe(screen);
});

test('a screen that comes by itself is marked as such, and one that the player opens is not', () => {
  const called = [opens('warm-up'), { call: 'final' }];
  const cases = [
    [],
    called,
    [...called, { isHost: false }],
    [...called, opens('table')],
    [opens('table'), { finished: true }],
    [OWN_GAME, LOBBY],
  ];
  expect(cases.map((steps) => placeAfter(...steps).unasked)).toEqual([false, true, true, false, true, true]);
});

test('whoever arrives during a game sees it', () => {
  expect(screenAt(arriving({ ...START, ...OTHERS_GAME }))).toBe('match');
});

test('the question about leaving lapses with the phase that it was asked in', () => {
  const asks = { does: { leaving: true } };
  const places = [{ call: 'final' }, RESULT, { isOut: true }].map((change) => placeAfter(OWN_GAME, asks, change));
  expect(places.map(({ leaving }) => leaving)).toEqual([true, false, false]);
});
