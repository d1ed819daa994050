import { parseTune, type Tune } from './notation';
import { perform } from './performance';
import type { PlayingSound, Speaker } from './speaker';

export interface MusicPlayer {
  /** Starts from the top, unless this tune is playing already. */
  play(tune: Tune): void;
  stop(): void;
}

export const HURRY_SPEED = 1.3;

const TOP_UP_MILLISECONDS = 80;
// A longer queue would ride out longer stalls, but would answer a rising stack later.
const QUEUE_SECONDS = 0.35;
// The time for a step to reach the audio thread. A late step would overlap the next.
const LEAD_IN_SECONDS = 0.04;

export function createMusicPlayer(speaker: Speaker, inHurry: () => boolean): MusicPlayer {
  let playing: { tune: Tune; stop(): void } | null = null;

  function stop(): void {
    playing?.stop();
    playing = null;
  }

  return {
    play(tune) {
      if (playing?.tune === tune) return;
      stop();
      playing = { tune, stop: stream(tune, speaker, inHurry) };
    },
    stop,
  };
}

/** Keeps a few steps queued end to end. Returns the function that stops it. */
function stream(tune: Tune, speaker: Speaker, inHurry: () => boolean): () => void {
  const { sampleRate } = speaker;
  const nextStep = perform(parseTune(tune), sampleRate);
  let queue: PlayingSound[] = [];
  // Counted in whole samples, so that steps join without a seam.
  let nextSample = 0;

  function topUp(): void {
    // Keep the device awake even while a browser stops the audio clock until the next gesture.
    speaker.keepAwake();
    const now = speaker.now();
    queue = queue.filter((step) => step.endsAt > now);
    // After a stall the tune goes on from where it fell silent; catching up would be a burst of notes.
    if (queue.length === 0) nextSample = Math.ceil((now + LEAD_IN_SECONDS) * sampleRate);
    while (nextSample < (now + QUEUE_SECONDS) * sampleRate) {
      const samples = nextStep(inHurry() ? HURRY_SPEED : 1);
      queue.push(speaker.play(speaker.load(samples), 'music', nextSample / sampleRate));
      nextSample += samples.length;
    }
  }

  topUp();
  const timer = setInterval(topUp, TOP_UP_MILLISECONDS);
  return () => {
    clearInterval(timer);
    for (const step of queue) step.stop();
  };
}
