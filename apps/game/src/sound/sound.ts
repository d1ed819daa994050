import { createEffectPlayer, type EffectPlayer } from './effect-player';
import type { Effect } from './effects';
import { createMusicPlayer, type MusicPlayer } from './music-player';
import { openSpeaker, type Speaker } from './speaker';
import { TUNES, type TuneNumber } from './tunes';
import { FULL_VOLUMES, gainsOf, type Volumes } from './volumes';

export type { Effect, TuneNumber, Volumes };

export interface Sound {
  play(effect: Effect): void;
  /** null stops. Asking for the tune that is playing changes nothing. */
  setTune(tune: TuneNumber | null): void;
  /** Called every frame, so cheap when unchanged. The tune goes on from where it is, faster or calmer. */
  setHurry(hurry: boolean): void;
  setVolumes(volumes: Volumes): void;
  /** Called when a game is about to start, so that the first effect costs the frame nothing. */
  warmUp(): void;
  /** Until the function that it returns is called. A device that has slept is slow to give its next sound. */
  stayAwake(): () => void;
}

const WAKE_EVERY = 1000;

interface Output {
  speaker: Speaker;
  effects: EffectPlayer;
  music: MusicPlayer;
}

export function createSound(): Sound {
  let gains = gainsOf(FULL_VOLUMES);
  let tune: TuneNumber | null = null;
  let hurry = false;
  /** undefined until there is something to hear; null on a machine without audio. */
  let output: Output | null | undefined;

  function open(): Output | null {
    if (output !== undefined) return output;
    const speaker = openSpeaker(gains);
    output = speaker && {
      speaker,
      effects: createEffectPlayer(speaker),
      music: createMusicPlayer(speaker, () => hurry),
    };
    return output;
  }

  function updateMusic(): void {
    if (tune !== null && gains.music > 0) open()?.music.play(TUNES[tune]);
    else output?.music.stop();
  }

  return {
    play(effect) {
      if (gains.effects > 0) open()?.effects.play(effect);
    },
    setTune(next) {
      tune = next;
      updateMusic();
    },
    setHurry(next) {
      hurry = next;
    },
    setVolumes(volumes) {
      gains = gainsOf(volumes);
      output?.speaker.setGains(gains);
      updateMusic();
    },
    stayAwake() {
      const timer = setInterval(() => gains.effects > 0 && open()?.speaker.keepAwake(), WAKE_EVERY);
      return () => clearInterval(timer);
    },
    warmUp() {
      if (gains.effects > 0) open()?.effects.warmUp();
    },
  };
}
