import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from './app';
import { recordingWithGap } from './console-tour';
import { figure } from './parts';
import { button, pileUp, press } from './player';

test("a console's recording opens from the command line, is taken over, and is no high score", async ({
  launch,
  newFolder,
}) => {
  const { buffer, result } = recordingWithGap();
  const file = join(newFolder(), 'finals.ngf.gz');
  writeFileSync(file, buffer);
  const { page } = await launch({ args: [file] });
  await expect(page.getByRole('alert')).toContainText('finals.ngf.gz: Pieces that could not be read: 10 to 20.');
  await press(page, 'OK', 'Next frame');
  const slider = page.getByRole('slider');
  await slider.fill(String(await slider.getAttribute('max')));
  await expect.poll(async () => Number(await figure(page, 'score').textContent())).toBe(result.score);
  await press(page, 'Previous piece', 'Previous piece', 'Previous piece', 'Take over from here', 'Start');
  await pileUp(page);
  await press(page, 'Back');

  const choose = (name: string, bytes: Buffer) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType: 'application/gzip', buffer: bytes });
  await choose('notes.gz', gzipSync('notes'));
  await expect(page.getByRole('alert')).toContainText('notes.gz is neither a NestrisChamps recording');
  await press(page, 'OK');
  await choose('again.ngf', buffer);
  await expect(slider).toBeVisible();
  await press(page, 'OK', 'Back');
  await expect(page.getByRole('button', { name: /Imported/ })).toHaveCount(1);
  await expect(button(page, /^finals/)).toBeVisible();
  await press(page, 'Back', 'Records');
  await expect(page.getByText('No scores yet.')).toBeVisible();
});
