import { timesOnOldScale } from '../storage/progress';
import type { Services } from '../ui/services';
import { ReviewJob, type ReviewServices } from './review-job';
import { startWorker } from './start-worker';

/** Reviews each game again whose accuracy an earlier coach gave, if its replay is there. The oldest goes first. */
export async function regrade(
  services: ReviewServices & Pick<Services, 'replays'>,
  signal: AbortSignal,
  onLeft: (games: number) => void,
  start: () => Worker = startWorker,
): Promise<void> {
  await services.replayIndex.load();
  const solos = services.replayIndex.value.replays.filter(({ players }) => players.length === 1);
  const idAt = new Map(solos.map(({ id, date }) => [Date.parse(date), id]));
  const ids = timesOnOldScale(services.progress.value).flatMap((time) => idAt.get(time) ?? []);
  for (const [index, id] of ids.entries()) {
    onLeft(ids.length - index);
    const replay = await services.replays.peek(id);
    if (signal.aborted) return;
    if (!replay) continue;
    const job = new ReviewJob(services, replay);
    // The drill keeps a hundred mistakes, and those of old games must not push out the ones that are being practised.
    signal.addEventListener('abort', job.run(start, { addsMistakes: false }));
    await new Promise<void>((resolve) =>
      job.findings.subscribe(({ done, failed }) => (done === 1 || failed) && resolve()),
    );
  }
  onLeft(0);
}
