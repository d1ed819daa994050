import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { electronEnvironment, findElectron, SANDBOX_FLAGS } from '@longbar/launcher';
import { type Browser, chromium, type Page } from '@playwright/test';
import { APP } from '../scripts/setup/build.mjs';
import { BARE_APP, newFolder } from './build-tools';

const { program } = await findElectron();
/** Linux counts processor time in hundredths of a second. */
const TICK_MS = 10;
/** Indexes into what `statOf` returns. */
const [GROUP, USER_TICKS, SYSTEM_TICKS] = [2, 11, 12];
const SETTLE_MS = 1500;

/** A process may end between being listed and being read. */
function readProc(pid: number | string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** The fields of /proc/PID/stat that follow the process's name, which may hold spaces. */
function statOf(pid: number | string): number[] {
  return readProc(pid, 'stat')
    .replace(/^.*\) /s, '')
    .split(' ')
    .map(Number);
}

export function dataFolderWith(settings: object, launch = { lowestLatency: false }): string {
  const folder = newFolder();
  writeFileSync(join(folder, 'launch.json'), JSON.stringify({ version: 1, ...launch }));
  writeFileSync(join(folder, 'settings.json'), JSON.stringify({ version: 1, language: 'en', ...settings }));
  return folder;
}

/** The processes of one launch of the game or the bare window. */
export class RunningApp {
  private readonly child: ChildProcess;
  private readonly endpoint: Promise<string>;

  constructor(which: 'game' | 'bare', dataFolder: string = newFolder(), debuggable = true) {
    const args = [which === 'game' ? APP : BARE_APP, ...SANDBOX_FLAGS, `--user-data-dir=${dataFolder}`];
    if (debuggable) args.push('--remote-debugging-port=0');
    this.child = spawn(program, args, {
      env: electronEnvironment(),
      stdio: ['ignore', 'ignore', 'pipe'],
      detached: true,
    });
    process.on('exit', this.kill);
    this.endpoint = new Promise((resolve) => {
      this.child.stderr?.on('data', (text: Buffer) => {
        const address = /ws:\/\/\S+/.exec(text.toString());
        if (address) resolve(address[0]);
      });
    });
  }

  /** Runs `work` on the page through the debugger, then disconnects so that it cannot slow the measurement. */
  async drive<Value>(work: (page: Page) => Promise<Value>): Promise<Value> {
    const browser: Browser = await chromium.connectOverCDP(await this.endpoint);
    try {
      const [context] = browser.contexts();
      const page = context?.pages()[0] ?? (await context?.waitForEvent('page'));
      if (!page) throw new Error('The app has no window');
      await page.locator('canvas').first().waitFor();
      // tsx wraps each named function in this helper, also within a function that is sent to the page.
      await page.evaluate('globalThis.__name = (named) => named');
      return await work(page);
    } finally {
      await browser.close();
    }
  }

  /** Moves the window, once it has settled, and gives it the keyboard. */
  async place(x: number, y: number): Promise<void> {
    await this.drive(() => sleep(SETTLE_MS));
    const search = ['search', '--sync', '--onlyvisible', '--pid', String(this.child.pid)];
    const window = execFileSync('xdotool', search, { encoding: 'utf8', stdio: 'pipe' }).trim();
    execFileSync('xdotool', ['windowmove', window, String(x), String(y), 'windowactivate', '--sync', window]);
  }

  /** The proportional set size of all the app's processes, in MiB. */
  memory(): number {
    return this.sum((pid) => Number(/^Pss:\s+(\d+)/m.exec(readProc(pid, 'smaps_rollup'))?.[1] ?? 0)) / 1024;
  }

  processorMs(): number {
    return this.sum((pid) => Number(statOf(pid)[USER_TICKS]) + Number(statOf(pid)[SYSTEM_TICKS])) * TICK_MS;
  }

  async stop(): Promise<void> {
    process.off('exit', this.kill);
    const exited = once(this.child, 'exit');
    this.kill();
    await exited;
  }

  /** The app leads a process group of its own. */
  private readonly kill = (): void => {
    if (this.child.pid && this.child.exitCode === null) process.kill(-this.child.pid, 'SIGKILL');
  };

  private sum(figureOf: (pid: string) => number): number {
    const group = readdirSync('/proc').filter((name) => /^\d+$/.test(name) && statOf(name)[GROUP] === this.child.pid);
    return group.reduce((total, pid) => total + figureOf(pid), 0);
  }
}
