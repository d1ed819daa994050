import { vi } from 'vitest';

const SAMPLE_RATE = 8000;

class Connectable {
  target = null;
  connect(target) {
    this.target = target;
  }
  disconnect() {
    this.target = null;
  }
}

class Gain extends Connectable {
  gain = { value: 1, setTargetAtTime: (value) => Object.assign(this.gain, { value }) };
}

/** Stands in for the browser: an AudioContext that mixes what it is given, on a clock that the test moves. */
export function plugInAudioDevice({ needsGesture = false } = {}) {
  const page = new EventTarget();
  const sources = [];
  let allowed = !needsGesture;
  let clock = 0;

  class Source extends Connectable {
    start(at) {
      this.from = Math.max(clock, Math.round(at * SAMPLE_RATE));
      this.to = this.from + this.buffer.samples.length;
      sources.push(this);
    }
    stop() {
      this.to = clock;
    }
  }

  class Context {
    sampleRate = SAMPLE_RATE;
    state = 'suspended';
    destination = {};
    constructor() {
      device.context = this;
    }
    get currentTime() {
      return clock / SAMPLE_RATE;
    }
    createGain = () => new Gain();
    createBufferSource = () => new Source();
    createBuffer(_channels, length) {
      device.buffersMade++;
      const samples = new Float32Array(length);
      return { samples, duration: length / SAMPLE_RATE, copyToChannel: (from) => samples.set(from) };
    }
    async resume() {
      if (!allowed) throw new Error('Not allowed');
      this.state = 'running';
    }
    async suspend() {
      this.state = 'suspended';
    }
  }

  function mixInto(heard) {
    if (device.context?.state !== 'running') return;
    for (const source of device.connected()) {
      const gain = source.target.target === device.context.destination ? source.target.gain.value : 0;
      for (let at = Math.max(clock, source.from); at < Math.min(clock + heard.length, source.to); at++) {
        heard[at - clock] += gain * source.buffer.samples[at - source.from];
      }
      if (source.to <= clock + heard.length) source.onended?.();
    }
    clock += heard.length;
  }

  const device = {
    sampleRate: SAMPLE_RATE,
    context: undefined,
    buffersMade: 0,
    sources,
    connected: () => sources.filter((source) => source.target),
    gesture(type) {
      allowed = true;
      page.dispatchEvent(new Event(type));
    },
    /** Lets time pass and returns what came out. In a stall the device plays on, but no timer fires. */
    listen(seconds, { stalled = false } = {}) {
      const heard = new Float32Array(seconds * SAMPLE_RATE);
      for (let at = 0; at < heard.length; at += SAMPLE_RATE / 100) {
        mixInto(heard.subarray(at, at + SAMPLE_RATE / 100));
        if (!stalled) vi.advanceTimersByTime(10);
      }
      return heard;
    },
  };

  vi.stubGlobal('AudioContext', Context);
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  return device;
}
