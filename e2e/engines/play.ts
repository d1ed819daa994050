import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CLI } from '../../scripts/setup/build.mjs';
import { expect, test } from '../app';
import { layoutFaults } from '../layout-checks';
import { english } from '../player';
import { standIn } from '../stand-in';
import { type Driver, ENGINES, FOUND, press, textOf } from './drivers';

/** Whether a well's canvas shows a block in its leftmost column. */
function touchesLeftWall(driver: Driver, label: string) {
  return driver.evaluate((wanted) => {
    const canvas = document.querySelector(`canvas[aria-label="${wanted}"]`) as HTMLCanvasElement;
    const { data } = (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(3, 0, 1, canvas.height);
    return data.some((value, index) => index % 4 < 3 && value > 16);
  }, label);
}

async function pushLeft(driver: Driver, label: string) {
  expect(await touchesLeftWall(driver, label)).toBe(false);
  await expect(async () => {
    await driver.hold('ArrowLeft', 600);
    expect(await touchesLeftWall(driver, label)).toBe(true);
  }).toPass({ timeout: 15_000 });
}

/** Pushes pieces down until the game is over. A machine that stalls pauses a solo game. */
async function pileUp(driver: Driver) {
  for (let pushes = 0; ; pushes++) {
    expect(pushes, 'the game never ends').toBeLessThan(100);
    const dialog = await textOf(driver, '[role=dialog]');
    if (dialog?.startsWith('Paused')) await press(driver, 'Resume');
    else if (dialog) return;
    else await driver.hold('ArrowDown', 400);
  }
}

for (const [engine, open] of Object.entries(ENGINES)) {
  test(`${engine} plays a solo game and a room's match, and no screen is clipped`, async ({ newFolder }) => {
    const { program, missing } = FOUND[engine];
    test.skip(!program, missing);
    const room = spawn(process.execPath, [CLI, 'serve', '--port', '0'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    // A test that times out never reaches its end.
    process.once('exit', () => room.kill());
    let opened: Driver | undefined;
    try {
      const address = new URL(String((await once(room.stdout, 'data'))[0])).host;
      const driver = await open(program, newFolder());
      opened = driver;
      const look = async (screen: string) => expect.soft(await layoutFaults(driver), screen).toEqual([]);
      const resize = async (width: number, height: number) => {
        await driver.resize(width, height);
        await expect.poll(() => driver.evaluate(() => innerWidth)).toBe(width);
        await driver.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      };
      await driver.goto(`http://${address}/`);
      await driver.evaluate(() => {
        const note = (fault: unknown) => document.body.setAttribute('data-fault', String(fault));
        addEventListener('error', ({ message }) => note(message));
        addEventListener('unhandledrejection', ({ reason }) => note(reason));
        addEventListener('securitypolicyviolation', ({ violatedDirective }) => note(violatedDirective));
      });
      await resize(1000, 700);
      await expect.poll(() => textOf(driver, 'body')).toContain('Solo');
      await expect.poll(() => textOf(driver, 'main')).toContain(english.home.about.join);
      await look('home');

      await press(driver, 'Solo');
      await look('solo-setup');
      await press(driver, 'Start');
      await expect.poll(() => textOf(driver, '[data-figure=score]')).toBe('000000');
      await pushLeft(driver, 'Your well');
      await look('solo');
      await resize(600, 800);
      await look('solo-narrow');
      await resize(1000, 700);
      await pileUp(driver);
      expect(Number(await textOf(driver, '[data-figure=score]'))).toBeGreaterThan(0);
      await look('summary');
      await press(driver, 'Back', 'Back', 'Join');
      // The field for the name has the focus.
      await expect.poll(() => driver.evaluate(() => document.execCommand('insertText', false, 'Ben'))).toBe(true);
      await press(driver, 'Join');

      await expect.poll(() => textOf(driver, 'h1')).toBe('Lobby');
      const noor = await standIn(address, 'Noor');
      await look('lobby');
      noor.ready();
      await press(driver, 'Ready');
      await noor.playTo(1);
      // The stand-in sends snapshots only as it steps.
      await expect(async () => {
        noor.client.step(0);
        const shown = Number(await textOf(driver, '[aria-label=Noor] [data-figure=score]'));
        expect(shown).toBeGreaterThan(0);
        expect(shown).toBe(noor.client.game?.score);
      }).toPass({ timeout: 15_000, intervals: [50] });
      await pushLeft(driver, 'The well of Ben');
      await look('match');
      await driver.hold('Escape', 20);
      await press(driver, 'Concede');
      await look('confirm');
      await press(driver, 'Concede');
      await expect.poll(() => textOf(driver, '[role=dialog]')).toContain('Noor wins');
      await look('result');
      noor.leave();
      expect(await driver.evaluate(() => document.body.getAttribute('data-fault'))).toBeNull();
    } finally {
      room.kill();
      await opened?.close();
    }
  });
}
