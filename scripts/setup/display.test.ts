import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ensureDisplay } from './display.mjs';

async function displayIn(session) {
  onTestFinished(() => vi.unstubAllEnvs());
  // Stand-ins for Xvfb and Openbox, which only say that they are ready.
  const folder = mkdtempSync(join(tmpdir(), 'longbar-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ['Xvfb', 'openbox']) {
    writeFileSync(join(folder, name), '#!/bin/sh\necho 77\n/bin/sleep 1\n', { mode: 0o755 });
  }
  vi.stubEnv('PATH', folder);
  const names = ['DISPLAY', 'WAYLAND_DISPLAY', 'XDG_SESSION_TYPE', 'GDK_BACKEND'];
  for (const name of names) vi.stubEnv(name, session[name]);
  await ensureDisplay();
  return Object.fromEntries(names.map((name) => [name, process.env[name]]));
}

const onLinux = test.runIf(process.platform === 'linux');

onLinux('an X11 desktop is used as it is', async () => {
  const session = { DISPLAY: ':0', XDG_SESSION_TYPE: 'x11' };
  expect(await displayIn(session)).toEqual(session);
});

onLinux.each([
  {},
  { WAYLAND_DISPLAY: 'wayland-0' },
  { DISPLAY: ':0', XDG_SESSION_TYPE: 'wayland' },
  { DISPLAY: ':0', WAYLAND_DISPLAY: 'wayland-0', XDG_SESSION_TYPE: 'wayland', GDK_BACKEND: 'wayland' },
])('the session %j gets a virtual X11 display', async (session) => {
  expect(await displayIn(session)).toEqual({ DISPLAY: ':77', XDG_SESSION_TYPE: 'x11', GDK_BACKEND: 'x11' });
});
