/** Two apps can share a room only if they speak the same protocol. */
export const PROTOCOL = 1;
export const DEFAULT_PORT = 7777;

export const LIMITS = {
  messageBytes: 1024 * 1024,
  messagesPerSecond: 240,
  spectators: 32,
  connections: 64,
  unacknowledged: 30,
  nameLength: 12,
  pinLength: 12,
  pausesPerGame: 2,
  replayBytes: 4 * 1024 * 1024,
} as const;

/** In milliseconds. */
export const WAITS = {
  hello: 5000,
  /** For a room to answer a dial. Under five seconds, so that a failed join is explained within them. */
  welcome: 4500,
  heartbeat: 1000,
  /** Before a well is marked as silent. */
  silence: 1500,
  /** Before a client gives up on a silent link and dials again. */
  redial: 6000,
  betweenDials: 500,
  /** Before a dropped member loses its place, and a game that stands still is forfeited. */
  forfeit: 30_000,
  /** Before the player who did not ask for a pause may end it. */
  pause: 30_000,
  countdown: 3000,
  longestPinDelay: 60_000,
} as const;
