import { emptyEvent } from '../model/event';
import { type Options, optionsSchema } from '../model/options';
import type { SavedRoom } from '../saved/saved-room';
import { endMatch } from './match';
import { findMember, presenceFrom, type RoomState } from './state';

/** A crash may come before a new id is saved, so a restored room skips those that may have been given out. */
const UNSAVED_IDS = 100;

export interface RoomTerms
  extends Pick<SavedRoom, 'key' | 'pin'>,
    Partial<Pick<SavedRoom, 'startsAt' | 'organiserKey'>> {
  options: Options;
  /** Whether all the players are at one machine. */
  local?: boolean;
  publicUrl?: string;
}

export type SavedTerms = { saved: SavedRoom } & Pick<RoomTerms, 'publicUrl'>;

function stateOf(saved: SavedRoom, local: boolean, publicUrl: string | null = null): RoomState {
  const presence = Object.fromEntries(saved.members.map(({ id }) => [id, presenceFrom(0)]));
  const news = { spotlight: null, gallery: [], stopped: null, seriesEnd: null, windowClock: null, turnSince: {} };
  return {
    saved,
    live: { local, publicUrl, closed: false, presence, wrongPins: [], rounds: [], idleSince: {}, ...news },
  };
}

export function createRoom(id: string, terms: RoomTerms): RoomState {
  const { options, key, pin, local = false, startsAt = null, organiserKey = null } = terms;
  const saved: SavedRoom = {
    ...{ id, key, owner: null, host: null, options: optionsSchema.parse(options), pin, firstPin: pin, browsers: true },
    ...{
      members: [],
      departed: [],
      fileRoster: [],
      lastId: 0,
      queue: [],
      stations: [],
      matches: [],
      event: emptyEvent(0, options),
      startsAt,
    },
    ...{
      organiserKey,
      organiser: null,
      standIn: null,
      dealt: 0,
      unattended: false,
      windowUsed: 0,
      held: [],
      featured: null,
      verdicts: [],
      verdictsAfter: 0,
    },
  };
  return stateOf(saved, local, terms.publicUrl);
}

/** Everyone is away until they dial in again. A round that was being played counts for nobody, and is played again. */
export function restoreRoom({ saved, publicUrl }: SavedTerms): RoomState {
  const matches = saved.matches.map((match) => ({ ...match, playing: false }));
  // The room may have been saved on a LAN, where the first to come is the host.
  const roles = publicUrl !== undefined && saved.organiser === null && { host: null, standIn: null };
  const state = stateOf({ ...saved, ...roles, matches, lastId: saved.lastId + UNSAVED_IDS }, false, publicUrl);
  const broken = saved.matches.flatMap(({ playing, players }) => (playing ? players.filter((id) => id !== null) : []));
  if (broken.length > 0) state.live.stopped = { cause: 'broken', players: broken };
  for (const match of matches)
    if (match.players.some((id) => id && !findMember(state, id))) endMatch(state, match, null);
  return state;
}
