// The one script of a replay's page. It plays the replay, and offers a race against each of its games.
import { REPLAY_FORMAT, type Replay, type ReplayPlayer } from '@longbar/match';
import { atom } from 'nanostores';
import { Devices } from '../input/devices';
import { Loop } from '../loop/loop';
import { canBeRaced, RaceGame } from '../race/race-game';
import { createSound } from '../sound/sound';
import { DEFAULT_VOLUMES } from '../sound/volumes';
import { PressGuard } from '../ui/press-guard';
import { nameOf, type Reader, showAnswer } from './page-answer';
import { followMenus } from './page-menus';
import { type PageServices, showRace } from './page-race';
import { type PageWords, translatorOf } from './page-words';
import { playReplay } from './player';
import { partOf } from './side';

const reader: Reader = { name: atom(''), tries: [], page: document.documentElement.cloneNode(true) as HTMLElement };
const main = document.querySelector('main') as HTMLElement;
const holder = partOf(main, 'holder');
const words: PageWords = JSON.parse(main.dataset.words ?? '');
const replay: Replay = JSON.parse(document.getElementById(REPLAY_FORMAT)?.textContent ?? '');

const t = translatorOf(words);
const devices = new Devices(window);
const services: PageServices = {
  t,
  devices,
  loop: new Loop(window, devices.pollPads),
  sound: createSound(),
  settings: { value: { keys: {}, leftKeys: {}, rightKeys: {}, pads: {}, tune: 1 } },
  guard: new PressGuard(window),
  muted: atom(false),
};
services.muted.subscribe((muted) => services.sound.setVolumes({ ...DEFAULT_VOLUMES, muted }));
devices.pointerHidden.listen((hidden) => document.body.classList.toggle('no-pointer', hidden));
followMenus(devices, services.settings.value, services.guard);

const offers = [...main.querySelectorAll<HTMLElement>('[data-part=race]')];

function watch(): void {
  main.hidden = false;
  holder.replaceChildren((document.querySelector('#player') as HTMLTemplateElement).content.cloneNode(true));
  playReplay(holder.firstElementChild as HTMLElement, replay);
  offers.find(({ hidden }) => !hidden)?.focus();
}

function race(recorded: ReplayPlayer, game: string, opening: 'wait' | 'count'): void {
  main.hidden = true;
  holder.replaceChildren();
  const running = new RaceGame(services, recorded, opening);
  const close = showRace(services, running, nameOf(t, reader), {
    onAgain() {
      close();
      race(recorded, game, 'count');
    },
    onBack() {
      close();
      watch();
    },
    onEnded(menu) {
      reader.tries.push({ race: running, date: new Date().toISOString(), game });
      showAnswer(menu, t, reader);
    },
  });
}

for (const [seat, player] of replay.players.entries()) {
  const offer = offers[seat] as HTMLElement;
  offer.hidden = !canBeRaced(player);
  offer.textContent = replay.players.length > 1 ? t('race.against', { name: player.name }) : t('race.this');
  offer.onclick = () => race(player, words.games[seat] ?? '', 'wait');
}
watch();
