import type { Membership } from '@longbar/match';
import { useEffect } from 'react';
import { playMusic } from '../sound/game-sounds';
import { useServices } from '../ui/services';
import type { RoomSession } from './room-session';

/** The sounds that belong to the room rather than to one game: countdown, music and verdict. */
export function useMatchSounds(session: RoomSession, { room: { phase } }: Membership, withMusic: boolean): void {
  const { sound, settings } = useServices();
  const pause = phase.kind === 'playing' ? phase.pause : null;
  const count = phase.kind === 'countdown' ? phase.count : pause?.count;
  const playing = phase.kind === 'playing' && !pause;
  const paused = pause !== null;
  const onlyPlayer = session.people.length === 1 ? session.client.seat : undefined;
  const winner = phase.kind === 'result' ? phase.verdict.winner : undefined;
  const ending = winner === undefined ? null : winner === null || (onlyPlayer ?? winner) !== winner ? 'lose' : 'win';

  useEffect(() => {
    if (count) sound.play('countdown');
  }, [sound, count]);
  useEffect(() => {
    if (paused) sound.play('pause');
  }, [sound, paused]);
  useEffect(() => {
    if (ending) sound.play(ending);
  }, [sound, ending]);
  useEffect(() => {
    if (playing) sound.play('go');
  }, [sound, playing]);
  useEffect(() => {
    if (!playing || !withMusic) return undefined;
    playMusic(sound, settings.value.tune);
    return () => playMusic(sound, 0);
  }, [sound, settings, playing, withMusic]);
}
