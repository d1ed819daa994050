// Runs a race in a copy of `RaceFrame`, on the game's own input, loop and sound.
import type { Pace, Play } from '@longbar/engine';
import type { TFunction } from 'i18next';
import type { WritableAtom } from 'nanostores';
import { withPrediction } from '../board/prediction';
import { leadFigure, piecesFigure, type RaceFigure, targetFigure, targetKind } from '../board/race-figures';
import { followFingers } from '../input/fingers';
import type { RunningServices } from '../play/running-game';
import { describeTerms } from '../race/describe-race';
import type { RaceGame } from '../race/race-game';
import type { PressGuard } from '../ui/press-guard';
import { partOf, setText, showGame } from './side';

export interface PageServices extends RunningServices {
  t: TFunction;
  guard: PressGuard;
  muted: WritableAtom<boolean>;
}

interface RaceCalls {
  onAgain(): void;
  onBack(): void;
  /** Fills in the menu of the result. */
  onEnded(menu: HTMLElement): void;
}

function clockFigure(_: Pace, { game: { setup, frame, timing } }: Play): RaceFigure {
  const seconds = Math.ceil(((setup.limit ?? 0) - frame) / timing.framesPerSecond - 0.01);
  return { text: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`, tone: '' };
}

function showFigures(frame: HTMLElement, t: TFunction, { pace, play, feed }: RaceGame): void {
  const { mode, limit } = play.game.setup;
  const figures = { target: targetFigure, lead: leadFigure, pieces: piecesFigure, clock: clockFigure };
  const labels = {
    target: t(`race.toBeat.${targetKind(pace)}`),
    lead: t(`race.lead.${mode}`),
    pieces: t('race.piecesLeft'),
  };
  for (const [name, label] of Object.entries(labels)) setText(partOf(frame, name).firstChild as HTMLElement, label);
  partOf(frame, 'pieces').hidden = pace.pieces === null;
  partOf(frame, 'clock').hidden = !limit;
  for (const [name, figure] of Object.entries(figures)) {
    const holder = partOf(frame, name);
    const value = holder.lastChild as HTMLElement;
    if (holder.hidden) continue;
    feed.subscribe(() => {
      const { text, tone } = figure(pace, play);
      setText(value, text);
      if (value.dataset.tone !== tone) value.dataset.tone = tone;
    });
  }
}

function showStage(frame: HTMLElement, t: TFunction, race: RaceGame, name: string): void {
  const { input, play } = race;
  const { rules } = play.game.setup;
  const [own, other] = frame.querySelectorAll<HTMLElement>('[data-part=side]');
  showGame(own as HTMLElement, name, rules, withPrediction(race.feed, input.prediction));
  showGame(other as HTMLElement, race.recordedName(name, t('race.earlier')), rules, race.cursor.feed);
  partOf(frame, 'well').setAttribute('aria-label', t('stage.well'));
  showFigures(frame, t, race);
  race.count.subscribe((count) => setText(partOf(frame, 'count'), count > 0 ? String(count) : ''));
  for (const rule of ['hold', 'hardDrop'] as const)
    for (const part of frame.querySelectorAll<HTMLElement>(`[data-button=${rule}], [data-hint=${rule}]`))
      part.hidden = !rules[rule];
  for (const group of frame.querySelectorAll<HTMLElement>('.touch')) followFingers(group, input.controller);
  // A touch makes no click while another finger is down.
  partOf(frame, 'pause').onpointerdown = race.pause;
}

/** Shows the race until the function that this returns is called. */
export function showRace(
  { t, guard, muted, sound }: PageServices,
  race: RaceGame,
  name: string,
  { onAgain, onBack, onEnded }: RaceCalls,
): () => void {
  const { content } = document.querySelector('#race') as HTMLTemplateElement;
  const frame = document.body.appendChild(document.importNode(content, true).firstElementChild as HTMLElement);
  showStage(frame, t, race, name);
  setText(partOf(frame, 'against'), t('race.against', { name: race.recorded.name }));
  setText(partOf(frame, 'terms'), describeTerms(t, race.pace, document.documentElement.lang).join('\n'));

  const partsOf = (part: string): HTMLElement[] => [...frame.querySelectorAll<HTMLElement>(`[data-part=${part}]`)];
  const presses = {
    resume: race.resume,
    again: onAgain,
    back: onBack,
    quit: () => (race.play.game.frame === 0 ? onBack() : race.giveUp()),
    mute: () => muted.set(!muted.get()),
  };
  for (const [part, press] of Object.entries(presses)) for (const button of partsOf(part)) button.onclick = press;
  const stopMute = muted.subscribe((isMuted) => {
    for (const button of partsOf('mute')) setText(button, t(isMuted ? 'pause.unmute' : 'pause.mute'));
  });

  let stops: (() => void)[] = [];
  const stop = (): void => {
    for (const each of stops.splice(0)) each();
  };
  race.status.subscribe((status) => {
    stop();
    const shown = race.isWaiting ? 'waiting' : status;
    frame.dataset.status = shown;
    for (const each of frame.querySelectorAll<HTMLElement>('[data-menu]')) each.hidden = each.dataset.menu !== shown;
    const menu = frame.querySelector<HTMLElement>(`[data-menu=${shown}]`);
    if (menu) {
      if (shown === 'ended') onEnded(menu);
      stops = [guard.raise(menu, shown === 'ended')];
      menu.querySelector('button')?.focus();
    } else {
      (document.activeElement as HTMLElement | null)?.blur();
      sound.warmUp();
      stops = [race.run(onAgain), sound.stayAwake()];
    }
  });
  return () => {
    stop();
    stopMute();
    frame.remove();
  };
}
