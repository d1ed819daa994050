import type { Visit } from '@longbar/match';
import { useEffect } from 'react';
import { playMusic, sound } from '../../play/audio';
import type { Party } from '../../play/party';

/** The sounds that belong to the room rather than to one game: countdown, music and verdict. */
export function useMatchSounds(party: Party, { room: { phase }, table }: Visit, inRoom: boolean): void {
  const pause = phase.kind === 'playing' ? phase.pause : null;
  const count = phase.kind === 'countdown' ? phase.count : pause?.count;
  const playing = inRoom && phase.kind === 'playing' && !pause;
  const paused = pause !== null;
  const onlyPlayer = party.people.length === 1 ? table?.own?.seat : undefined;
  const winner = phase.kind === 'result' ? phase.verdict.winner : undefined;
  const ending = winner === undefined ? null : winner === null || (onlyPlayer ?? winner) !== winner ? 'lose' : 'win';

  useEffect(() => {
    if (count) sound.play('countdown');
  }, [count]);
  useEffect(() => {
    if (paused) sound.play('pause');
  }, [paused]);
  useEffect(() => {
    if (ending) sound.play(ending);
  }, [ending]);
  useEffect(() => {
    if (!playing) return undefined;
    sound.play('go');
    playMusic(true);
    return () => playMusic(false);
  }, [playing]);
}
