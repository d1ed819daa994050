import type { Samples } from './performance';
import type { Gains, Track } from './volumes';

export interface PlayingSound {
  endsAt: number;
  stop(): void;
}

/** The only code that uses Web Audio. Times are seconds on the device's clock, which stops while it sleeps. */
export interface Speaker {
  sampleRate: number;
  now(): number;
  load(samples: Samples): AudioBuffer;
  /** Wakes the device if need be. */
  play(buffer: AudioBuffer, track: Track, at: number): PlayingSound;
  /** Wakes the device, and puts off its sleep by a few seconds. */
  keepAwake(): void;
  setGains(gains: Gains): void;
}

declare global {
  interface Navigator {
    /** Only Safari has it. */
    readonly audioSession?: { type: string };
  }
}

const SLEEP_AFTER_MILLISECONDS = 5000;
const GAIN_GLIDE_SECONDS = 0.01;
const GESTURES = ['keydown', 'pointerup', 'touchend'];

/** Returns `null` on a machine without audio. */
export function openSpeaker(gains: Gains): Speaker | null {
  // By default an iPhone counts Web Audio as ambient sound, which its silent switch mutes.
  const session = globalThis.navigator?.audioSession;
  if (session) session.type = 'playback';
  try {
    return speakerOn(new AudioContext({ latencyHint: 'interactive' }), gains);
  } catch {
    return null;
  }
}

function speakerOn(context: AudioContext, gains: Gains): Speaker {
  const tracks = { music: openTrack(context, gains.music), effects: openTrack(context, gains.effects) };
  const keepAwake = sleepWhenSilent(context);

  return {
    sampleRate: context.sampleRate,
    now: () => context.currentTime,
    load(samples) {
      const buffer = context.createBuffer(1, samples.length, context.sampleRate);
      buffer.copyToChannel(samples, 0);
      return buffer;
    },
    play(buffer, track, at) {
      keepAwake();
      const source = context.createBufferSource();
      source.buffer = buffer;
      source.onended = () => source.disconnect();
      source.connect(tracks[track]);
      source.start(at);
      return {
        endsAt: at + buffer.duration,
        stop() {
          source.stop();
          // A context that is not running sends no `ended`.
          source.disconnect();
        },
      };
    },
    keepAwake,
    setGains({ music, effects }) {
      tracks.music.gain.setTargetAtTime(music, context.currentTime, GAIN_GLIDE_SECONDS);
      tracks.effects.gain.setTargetAtTime(effects, context.currentTime, GAIN_GLIDE_SECONDS);
    },
  };
}

function openTrack(context: AudioContext, gain: number): GainNode {
  const track = context.createGain();
  track.gain.value = gain;
  track.connect(context.destination);
  return track;
}

/** A running context costs CPU even in silence. Returns the function that wakes it and puts off its sleep. */
function sleepWhenSilent(context: AudioContext): () => void {
  let awake = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  // Both requests are refused when the device is gone, and the game then goes on in silence.
  const resume = (): void => void context.resume().catch(() => {});
  const suspend = (): void => void context.suspend().catch(() => {});

  // Browsers let sound start, or come back after a phone call, only from within a gesture.
  for (const gesture of GESTURES) {
    addEventListener(gesture, () => awake && context.state !== 'running' && resume(), { capture: true });
  }

  return () => {
    // `context.state` cannot replace `awake`: it still reads "running" while a suspension is under way.
    if (!awake) resume();
    awake = true;
    clearTimeout(timer);
    timer = setTimeout(() => {
      awake = false;
      suspend();
    }, SLEEP_AFTER_MILLISECONDS);
  };
}
