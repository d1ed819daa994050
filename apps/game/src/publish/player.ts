// Plays a replay in a page that has no React and none of the app's services.
import type { Snapshot } from '@longbar/engine';
import type { Replay, ReplayPlayer } from '@longbar/match';
import { drawPreview, previewRows } from '../board/draw/block';
import { CELL, type Context2D, contextOf } from '../board/draw/canvas';
import { drawWell } from '../board/draw/well';
import type { ReplayCursor } from '../replays/replay-cursor';
import { Timeline } from '../replays/timeline';

/** In milliseconds. A tab that was hidden goes on from where it stood. */
const LONGEST_STEP = 100;

function partOf<Part extends HTMLElement = HTMLElement>(holder: Element, name: string): Part {
  return holder.querySelector(`[data-part=${name}]`) as Part;
}

/** Sets a side of the frame up for one game, and gives the function that shows a snapshot there. */
function prepareSide(side: HTMLElement, { name, recording }: ReplayPlayer): (snapshot: Snapshot) => void {
  const { rules } = recording.setup;
  const sized = (part: string, columns: number, rows: number): Context2D =>
    contextOf(Object.assign(partOf<HTMLCanvasElement>(side, part), { width: columns * CELL, height: rows * CELL }));
  const well = sized('well', rules.width, rules.height);
  const previews = { next: sized('next', 4, previewRows(rules)), hold: sized('hold', 4, previewRows(rules)) };
  const label = well.canvas.getAttribute('aria-label') ?? '';
  well.canvas.setAttribute('aria-label', label.split('%').join(name));
  previews.hold.canvas.hidden = !rules.hold;
  side.style.setProperty('--shape', String(rules.width / rules.height));
  partOf(side, 'name').textContent = name;
  const style = { rules, patterns: false, flash: false, calm: matchMedia('(prefers-reduced-motion)').matches };
  return (snapshot) => {
    drawWell(well, snapshot, undefined, style);
    for (const which of ['next', 'hold'] as const)
      drawPreview(previews[which], { ...style, level: snapshot.level }, snapshot[which], CELL);
    for (const figure of ['score', 'lines', 'level'] as const)
      partOf(side, figure).textContent = String(snapshot[figure]);
  };
}

/** Plays a replay in a fresh copy of `PlayerFrame`, for as long as that is in the document. */
export function playReplay(frame: HTMLElement, { players, winner }: Replay): void {
  const timeline = new Timeline(players.map(({ recording }) => recording));
  // Steps follow the pieces of the game that lasts longer.
  const longest = timeline.cursors.find(({ lastFrame }) => lastFrame === timeline.lastFrame) as ReplayCursor;
  const { framesPerSecond } = longest.play.game.timing;
  const sides = [...frame.querySelectorAll<HTMLElement>('[data-part=side]')];
  for (const unused of sides.splice(players.length)) unused.remove();
  for (const [index, side] of sides.entries())
    timeline.cursors[index]?.feed.subscribe(prepareSide(side, players[index] as ReplayPlayer));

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
  toggle.focus();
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
