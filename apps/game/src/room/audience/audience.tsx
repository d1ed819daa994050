import { CLIENT_TICK, RoomClient } from '@longbar/match';
import { type ReactElement, useEffect, useState, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { PinField } from '../../setup/fields';
import { describeDisconnect } from '../../text/describe';
import { Ribbon } from '../../ui/layer';
import { Dialog } from '../../ui/screen';
import { useActivity, useServices } from '../../ui/services';
import { StallRibbon } from '../match/stalls';
import { PIN_REFUSALS } from '../session/pin-refusals';
import { WellFeeds } from '../session/well-feeds';
import { Broadcast } from './broadcast';
import { type ScreenOptions, screenOptionsOf } from './views';

/** In milliseconds, after the room has closed or turned the screen away. */
const TRY_AGAIN_AFTER = 3000;

interface Watching {
  client: RoomClient;
  feeds: WellFeeds;
  options: ScreenOptions;
}

/** A room for a projector or a stream. The screen has nothing to press, and finds its way back into the room by itself. */
export function Audience({ address, query }: { address: string; query: URLSearchParams }): ReactElement | null {
  const { platform, surroundings, sound } = useServices();
  const [attempt, setAttempt] = useState({ pin: query.get('pin') ?? undefined });
  const [watching, setWatching] = useState<Watching>();
  useActivity('playing');
  // A streaming program picks a window by its title.
  const title = useTranslation().t('audience.title');
  useEffect(() => {
    document.title = title;
  }, [title]);
  useEffect(() => sound.warmUp(), [sound]);
  useEffect(() => {
    const options = screenOptionsOf(query);
    const introduction = { name: 'Screen', screen: true, matches: options.matches, pin: attempt.pin };
    const client = new RoomClient({ dial: platform.dial, address, now: surroundings.now, introduction });
    const feeds = new WellFeeds(() => client);
    // As for a hidden page, the client then keeps its link alive with no timer, and never gives up dialling.
    client.setAway(true);
    client.watch(() => feeds.publish());
    const ticking = setInterval(() => client.tick(), CLIENT_TICK);
    let retry: ReturnType<typeof setTimeout> | undefined;
    const stop = client.subscribe(() => {
      setWatching((before) => (before?.client === client ? before : { client, feeds, options }));
      if (client.status.kind === 'gone' && !PIN_REFUSALS.includes(client.status.cause.reason))
        retry = setTimeout(() => setAttempt({ ...attempt }), TRY_AGAIN_AFTER);
    });
    return () => {
      stop();
      clearInterval(ticking);
      clearTimeout(retry);
      client.leave();
    };
  }, [platform, surroundings, address, query, attempt]);
  return watching ? <Show {...watching} onPin={(typed) => setAttempt({ pin: typed })} /> : null;
}

function Show({ onPin, ...watching }: Watching & { onPin(pin: string | undefined): void }): ReactElement {
  const { t } = useTranslation();
  const { client } = watching;
  const status = useSyncExternalStore(client.subscribe, () => client.status);
  const [pin, setPin] = useState<string>();
  const { membership } = client;
  if (status.kind === 'gone' || !membership) {
    const cause = client.outBecause;
    return (
      <Dialog title={t('audience.waiting')} className="wall">
        {cause && <p role="alert">{describeDisconnect(t, cause)}</p>}
        {cause && PIN_REFUSALS.includes(cause.reason) && (
          <PinField initial="" grabsFocus onChange={setPin} onSubmit={() => onPin(pin)} />
        )}
      </Dialog>
    );
  }
  return (
    <>
      <Broadcast {...watching} membership={membership} />
      {status.kind === 'present' && membership.room.round && <StallRibbon round={membership.room.round} />}
      {status.kind === 'reconnecting' && <Ribbon text={t('room.reconnecting')} />}
    </>
  );
}
