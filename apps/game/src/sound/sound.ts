import { createEffectPlayer, type EffectPlayer } from './effect-player';
import type { Effect } from './effects';
import { createMusicPlayer, type MusicPlayer } from './music-player';
import { openSpeaker, type Speaker } from './speaker';
import { TUNES, type TuneNumber } from './tunes';
import { FULL_VOLUMES, gainsOf, type Volumes } from './volumes';

export interface Sound {
  play(effect: Effect): void;
  /** `null` stops the music. Setting the tune that is already playing changes nothing. */
  setTune(tune: TuneNumber | null): void;
  /** Speeds the tune up or slows it down without restarting it. Cheap when unchanged, as every frame calls it. */
  setHurry(hurry: boolean): void;
  setVolumes(volumes: Volumes): void;
  /** Called when a game is about to start, so that the first effect costs the frame nothing. */
  warmUp(): void;
  /** Keeps the audio device awake until the returned function is called, since waking delays the next sound. */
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
