import { GameEvent } from '@longbar/engine';
import { type ClientRound, isOver, type RoundPhase } from '@longbar/match';
import { useEffect } from 'react';
import { eventsBetween, playEvents, playMusic } from '../../sound/game-sounds';
import { useServices } from '../../ui/services';
import type { WellFeeds } from '../session/well-feeds';

/** All that is heard of many wells at once. */
const LOUD_EVENTS = GameEvent.fillFour | GameEvent.topOut;
const MOST_HEARD_WHOLE = 4;

/** The sounds that belong to the room rather than to one game: countdown, music and verdict. `seat` is the one listener's. */
export function useMatchSounds(phase: RoundPhase, seat: number | undefined, withMusic: boolean): void {
  const { sound, settings } = useServices();
  const pause = phase.kind === 'playing' ? phase.pause : null;
  const count = phase.kind === 'countdown' ? phase.count : pause?.count;
  const playing = phase.kind === 'playing' && !pause;
  const paused = pause !== null;
  const winner = phase.kind === 'result' ? phase.verdict.winner : undefined;
  const isLost = winner === null || (winner !== undefined && (seat ?? winner) !== winner);
  const ending = isOver({ phase }) ? (isLost ? 'lose' : 'win') : null;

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

/** Lets a watcher hear the games on show. */
export function useWellSounds(feeds: WellFeeds, shown: ClientRound, heard: boolean): void {
  const { sound } = useServices();
  useEffect(() => {
    if (!heard) return undefined;
    const wells = feeds.of(shown);
    const { rules } = shown.round.players[0].setup;
    const mask = wells.length > MOST_HEARD_WHOLE ? LOUD_EVENTS : -1;
    const stops = wells.map((feed) =>
      // The first snapshot of a game that is joined late is no event.
      feed.listen((now, before) => before?.frame && playEvents(sound, eventsBetween(rules, before, now) & mask)),
    );
    return () => {
      for (const stop of stops) stop();
    };
  }, [sound, feeds, shown, heard]);
}
