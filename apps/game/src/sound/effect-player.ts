import { EFFECT_NAMES, type Effect, scoreOf } from './effects';
import { render } from './performance';
import type { PlayingSound, Speaker } from './speaker';

export interface EffectPlayer {
  play(effect: Effect): void;
  warmUp(): void;
}

/** The levels leave room for this many of the loudest effects on top of the music, so nothing ever clips. */
export const MOST_EFFECTS_AT_ONCE = 3;

const WARM_UP_GAP_MILLISECONDS = 16;

export function createEffectPlayer(speaker: Speaker): EffectPlayer {
  const buffers = new Map<Effect, AudioBuffer>();
  const latest = new Map<Effect, PlayingSound>();

  function bufferOf(effect: Effect): AudioBuffer {
    const buffer = buffers.get(effect) ?? speaker.load(render(scoreOf(effect), speaker.sampleRate));
    buffers.set(effect, buffer);
    return buffer;
  }

  // Renders one effect at a time, between frames, since rendering all at once would freeze the screen.
  function loadMissing(): void {
    const missing = EFFECT_NAMES.find((effect) => !buffers.has(effect));
    if (!missing) return;
    bufferOf(missing);
    setTimeout(loadMissing, WARM_UP_GAP_MILLISECONDS);
  }

  function cut(effect: Effect): void {
    latest.get(effect)?.stop();
    latest.delete(effect);
  }

  return {
    play(effect) {
      cut(effect);
      if (latest.size === MOST_EFFECTS_AT_ONCE) {
        // Replace the effect that ends first: it has usually ended already, and otherwise loses the least.
        const [firstToEnd] = [...latest].reduce((a, b) => (a[1].endsAt <= b[1].endsAt ? a : b));
        cut(firstToEnd);
      }
      latest.set(effect, speaker.play(bufferOf(effect), 'effects', speaker.now()));
    },
    warmUp() {
      loadMissing();
      speaker.keepAwake();
    },
  };
}
