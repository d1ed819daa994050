import type { GameEvents } from '@longbar/engine';
import { type ConnectOptions, RoomClient, type SavedGame } from '@longbar/match';
import type { Loop } from '../../loop/loop';
import type { Handover } from '../../storage/stays';
import { type InputSource, playOnLoop } from './local-player';
import { WellFeeds } from './well-feeds';

export type Introduction = ConnectOptions['introduction'];

interface Terms extends Pick<ConnectOptions, 'dial' | 'address' | 'now'> {
  loop: Loop;
  /** The secret that tells this page from any other. */
  device: string;
  /** The games that the page before this one was playing. */
  savedGames: Handover['games'];
  /** The client whose round is on the screen. */
  viewer(): RoomClient;
  /** Called in place of the frames that came due while the machine stood still. */
  onStall(client: RoomClient, milliseconds: number): void;
}

/** All the clients of one page: it connects them, runs their games on the loop, and shows those in `feeds`. */
export class DeviceClients {
  readonly feeds = new WellFeeds(() => this.terms.viewer());
  private clients: RoomClient[] = [];

  constructor(private readonly terms: Terms) {}

  /** What a later page needs to go on with the running games, by each client's token or, at a station, its member. */
  get savedGames(): Record<string, SavedGame> {
    return Object.fromEntries(
      this.clients.flatMap(({ token, membership, shown }) =>
        shown?.saved ? [[token || membership?.id, shown.saved]] : [],
      ),
    );
  }

  connect(
    introduction: Introduction,
    source: InputSource,
    { tokenFor, onFrames }: Pick<ConnectOptions, 'tokenFor'> & { onFrames?(events: GameEvents): void } = {},
  ): RoomClient {
    const { loop, device, savedGames, viewer, onStall, ...place } = this.terms;
    const savedGame = savedGames?.[introduction.formerToken ?? introduction.guest ?? ''];
    const client = new RoomClient({ ...place, introduction: { ...introduction, device }, tokenFor, savedGame });
    this.clients.push(client);
    // While the loop follows the refresh, a snapshot waits for its next frame, or it would use up that frame's paint.
    const isStepping = (): boolean => loop.followsRefresh && this.clients.some(({ isRunning }) => isRunning);
    client.watch(() => client === viewer() && !isStepping() && this.feeds.publish(this.clients));
    const afterFrames = (events: GameEvents): void => {
      this.feeds.publish(this.clients, loop.claimTime);
      onFrames?.(events);
    };
    playOnLoop(loop, client, source, afterFrames, (length) => onStall(client, length));
    return client;
  }

  /** Clients that are out of the room are dropped, but for the page's `own`, whose game may still be played to its end. */
  tick(own: RoomClient): void {
    this.clients = this.clients.filter((client) => client === own || client.status.kind !== 'gone');
    for (const client of this.clients) client.tick();
  }

  leave(): void {
    for (const client of this.clients.splice(0)) client.leave();
  }
}
