/** How far, in frames, a step may come early or late if that keeps to one step for each refresh. */
const SLACK = 0.1;

/** Turns real time into the console's frames, whatever the monitor's rate. */
export class Clock {
  private stepped = 0;
  private lastDue = 0;

  constructor(
    private readonly framesPerSecond: number,
    private readonly startedAt: number,
  ) {}

  /** How many frames have come due since the last call. */
  due(now: number): number {
    const owed = ((now - this.startedAt) * this.framesPerSecond) / 1000 - this.stepped;
    // A 60 Hz monitor drifts slowly past the console's beat. Without slack, jitter there would stutter: 0, 2, 0, 2.
    const inStep = this.lastDue === 1 && owed >= 1 - SLACK && owed < 2 + SLACK;
    this.lastDue = inStep ? 1 : Math.max(0, Math.floor(owed));
    this.stepped += this.lastDue;
    return this.lastDue;
  }

  /** When the next frame is due. */
  get nextDue(): number {
    return this.startedAt + ((this.stepped + 1) * 1000) / this.framesPerSecond;
  }

  /** Whether this many frames due at once mean that the machine was suspended, as in sleep. */
  isStall(frames: number): boolean {
    return frames > this.framesPerSecond;
  }
}
