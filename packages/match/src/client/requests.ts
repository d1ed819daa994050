import type { RulingFault } from '../model/ruling';
import type { HostMessageOf, KeptGame } from '../protocol/messages';
import type { Replay } from '../replay/replay';

/** `no-link`: the ruling was not sent. `lost`: the link went before the room answered, so it may have been carried out. */
type FailedRuling = RulingFault | 'no-link' | 'lost';

function keyOf({ round, racer }: KeptGame): string {
  return `${round} ${racer}`;
}

/** What a client has asked of the room on its present link, and has had no answer to. */
export class Requests {
  /** Hears of each ruling that was not carried out. */
  onFailedRuling?: (fault: FailedRuling) => void;
  private rulings = 0;
  private replays: { key: string; settle(replay: Replay | null): void }[] = [];

  awaitRuling(): void {
    this.rulings += 1;
  }

  /** `null` if the room has no such replay, or the link goes first. */
  awaitReplay(game: KeptGame): Promise<Replay | null> {
    return new Promise((settle) => this.replays.push({ key: keyOf(game), settle }));
  }

  answer(message: HostMessageOf<'ruled' | 'replay'>): void {
    if (message.type === 'ruled') {
      this.rulings -= 1;
      if (message.fault) this.onFailedRuling?.(message.fault);
      return;
    }
    for (const { key, settle } of this.replays) if (key === keyOf(message.game)) settle(message.replay);
    this.replays = this.replays.filter(({ key }) => key !== keyOf(message.game));
  }

  giveUp(): void {
    if (this.rulings > 0) this.onFailedRuling?.('lost');
    this.rulings = 0;
    for (const { settle } of this.replays.splice(0)) settle(null);
  }
}
