import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ensureSandbox, launch } from './launch.mjs';

/** What Chromium prints where user namespaces are banned, as on Ubuntu 24.04. */
const NO_SANDBOX =
  'FATAL:sandbox/linux/suid/client/setuid_sandbox_host.cc:166] The SUID sandbox helper binary was found, but is not configured correctly.';

function electronThat(says, status) {
  const folder = mkdtempSync(join(tmpdir(), 'longbar-'));
  const program = join(folder, 'electron');
  writeFileSync(program, `#!/bin/sh\ncase "$1" in --version) echo '${says}' >&2;; esac\nexit ${status}\n`, {
    mode: 0o755,
  });
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', folder);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  return { folder, program };
}

describe.runIf(process.platform === 'linux')('the sandbox', () => {
  test('where it is banned, both the check and a failed launch give the command that allows it', async () => {
    const electron = electronThat(NO_SANDBOX, 133);
    const helper = join(electron.folder, 'chrome-sandbox');
    const command = `sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`;
    expect(() => ensureSandbox(electron)).toThrow(command);
    await expect(launch('app', [], '.')).rejects.toThrow(command);
  });

  test.each([0, 3])('is not blamed for exit status %i with another message', async (status) => {
    const electron = electronThat('Failed to connect to the bus', status);
    expect(() => ensureSandbox(electron)).not.toThrow();
    expect(await launch('app', [], '.')).toBe(status);
  });
});
