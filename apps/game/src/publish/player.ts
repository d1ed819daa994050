// Plays a replay in a page that has no React and none of the app's services.
import type { Replay, ReplayPlayer } from '@longbar/match';
import type { ReplayCursor } from '../replays/replay-cursor';
import { Timeline } from '../replays/timeline';
import { partOf, showGame } from './side';

/** In milliseconds. A tab that was hidden goes on from where it stood. */
const LONGEST_STEP = 100;

/** Plays a replay in a fresh copy of `PlayerFrame`, for as long as that is in the document. */
export function playReplay(frame: HTMLElement, { players, winner }: Replay): void {
  const timeline = new Timeline(players.map(({ recording }) => recording));
  // Steps follow the pieces of the game that lasts longer.
  const longest = timeline.cursors.find(({ lastFrame }) => lastFrame === timeline.lastFrame) as ReplayCursor;
  const { framesPerSecond } = longest.play.game.timing;
  const sides = [...frame.querySelectorAll<HTMLElement>('[data-part=side]')];
  for (const unused of sides.splice(players.length)) unused.remove();
  for (const [index, { feed, recording }] of timeline.cursors.entries())
    showGame(sides[index] as HTMLElement, (players[index] as ReplayPlayer).name, recording.setup.rules, feed);

  const seeker = Object.assign(partOf<HTMLInputElement>(frame, 'seek'), { max: String(timeline.lastFrame) });
  timeline.frame.subscribe((now) => {
    const seconds = Math.floor(now / framesPerSecond);
    partOf(frame, 'time').textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    seeker.valueAsNumber = now;
    for (const [seat, side] of sides.entries())
      partOf(side, 'winner').hidden = seat !== winner || now < timeline.lastFrame;
  });

  const toggle = partOf(frame, 'toggle');
  let playing = true;
  const setPlaying = (now: boolean): void => {
    playing = now;
    toggle.textContent = toggle.dataset[playing ? 'pause' : 'play'] ?? '';
  };
  setPlaying(true);
  toggle.focus({ preventScroll: true });
  toggle.onclick = () => {
    if (timeline.isOver) timeline.seek(0);
    setPlaying(!playing);
  };
  seeker.oninput = () => timeline.seek(seeker.valueAsNumber);
  for (const [part, way] of [
    ['back', -1],
    ['on', 1],
  ] as const)
    partOf(frame, part).onclick = () => {
      setPlaying(false);
      timeline.seekPiece(way, longest);
    };

  const speed = partOf<HTMLSelectElement>(frame, 'speed');
  let before: number | undefined;
  let due = 0;
  const tick = (now: number): void => {
    if (!frame.isConnected) return;
    if (playing) {
      due += (Math.min(LONGEST_STEP, now - (before ?? now)) * framesPerSecond * Number(speed.value)) / 1000;
      timeline.forward(Math.floor(due), longest);
      due %= 1;
      if (timeline.isOver) setPlaying(false);
    }
    before = now;
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
}
