export const DEFAULT_PORT = 7777;

export const LIMITS = {
  messageBytes: 1024 * 1024,
  /** For a player's `finish`, and a `recording`. Three hours at 30 taps a second take under three MiB. */
  recordingBytes: 4 * 1024 * 1024,
  /** In one recording. A game that takes rows twice a second has fewer after six hours. */
  attacks: 50_000,
  /** Objects and lists in one replay or message: enough for two recordings with all their attacks. */
  containers: 120_000,
  /** How many former members a room remembers. */
  departed: 100,
  /** A bound for parsers only. A room that gave a result every second would reach it in its twelfth day. */
  results: 1_000_000,
  /** Rounds that one `verdicts` message asks about. */
  verdictsAsked: 50,
  messagesPerSecond: 240,
  members: 64,
  /** Screens are not counted among the members. */
  screens: 8,
  /** The matches that one screen may show at once. */
  matchesOnScreen: 4,
  /** More than members and screens together, so that a full room can still say so, and take a member's new link. */
  connections: 96,
  /** Fewer than the members, so that the laptops and phones of a full roster can still come in. */
  roster: 48,
  /** The people at one device, and at one station. */
  peopleAtDevice: 4,
  stationSeats: 2,
  /** In characters: a person's controls, as JSON. */
  controlsLength: 8000,
  /** In one event. */
  entrants: 32,
  races: 10,
  /** With a bracket's first stage, they make as many open matches as there can be entrants. */
  friendlies: 16,
  /** Of a qualifying window: its length, and the mark that it can count games over. */
  windowMinutes: 240,
  mark: 99_999_999,
  /** In frames: two hours. */
  timeLimit: 432_712,
  titleLength: 28,
  unacknowledged: 30,
  nameLength: 12,
  pinLength: 12,
  pausesPerGame: 2,
  replayBytes: 4 * 1024 * 1024,
  /** In a setup's start position, which lists every piece of a game from a console. */
  listedPieces: 30_000,
  /** A NestrisChamps recording once it is unpacked: four hours at 30 records a second. */
  unpackedBytes: 32 * 1024 * 1024,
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
  /** Before a game that stands still is forfeited, and the room closes a silent link. */
  forfeit: 30_000,
  /** How far a game may run behind the room's clock before it is marked, and before it is forfeited. */
  behind: 3000,
  tooFarBehind: 10_000,
  /** How long a game may stand still in all, and the count after which it goes on each time. */
  stalls: 30_000,
  afterStall: 1500,
  /** Before a host with no link gets a stand-in, and before the opponent may free the seat of a player who is away. */
  release: 120_000,
  /** Before a member with no link and no seat loses its place, and a client stops dialling. */
  place: 600_000,
  /** For the verdict on a game that its player has left. */
  lastVerdict: 1000,
  /** Before the player who did not ask for a pause may end it. */
  pause: 30_000,
  countdown: 3000,
  /** Before a game of a qualifying window, which its player has just asked for. */
  windowCountdown: 2000,
  /** In a window: after so long at a station, the game that ends is the last of the turn if others wait. */
  turn: 60_000,
  /** In a window: for how long a station that others wait for may stand unused. */
  idleTurn: 45_000,
  /** Between two savings of a window's clock, and so the most that a restart adds to the window. */
  windowSaving: 5000,
  /** Before a round that only CPUs play, so that people can see the last result and who plays next. */
  rest: 3000,
  /** For those at a station to see their result, before the station is free for others. */
  stationResult: 8000,
  /** Between two `scores` messages. */
  scores: 500,
  longestPinDelay: 60_000,
} as const;
