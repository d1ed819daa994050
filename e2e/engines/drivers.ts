import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { freePort } from '../player';

/** The little that the tests need of a browser, which Playwright cannot drive in a build that is not its own. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  evaluate<Result, Argument>(script: (argument: Argument) => Result, argument?: Argument): Promise<Awaited<Result>>;
  click(x: number, y: number): Promise<unknown>;
  hold(key: keyof typeof WEBDRIVER_KEYS, milliseconds: number): Promise<unknown>;
  resize(width: number, height: number): Promise<unknown>;
  close(): Promise<unknown>;
}

const WEBDRIVER_KEYS = { ArrowLeft: '\uE012', ArrowDown: '\uE015', Escape: '\uE00C' };

/** On top of Puppeteer's own, which turn off updates and reports. With no names and no proxy, no server can be found. */
const NO_CALLS_HOME = {
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'browser.region.update.enabled': false,
  'app.normandy.enabled': false,
  'media.gmp-manager.updateEnabled': false,
};

/** `home` is an empty folder, for all that the browser writes. */
function environmentFor(home: string) {
  const { HOME, XAUTHORITY = `${HOME}/.Xauthority` } = process.env;
  const folders = {
    HOME: home,
    XDG_CACHE_HOME: home,
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
    XDG_RUNTIME_DIR: home,
  };
  return { ...process.env, ...folders, XAUTHORITY, LANGUAGE: 'en_US', LC_ALL: 'C.UTF-8' };
}

/** `ratio` is the display's scale. */
async function openFirefox(program: string, home: string, ratio: number): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: program,
    env: environmentFor(home),
    extraPrefsFirefox: { ...NO_CALLS_HOME, 'intl.accept_languages': 'en-US', 'layout.css.devPixelsPerPx': `${ratio}` },
    defaultViewport: null,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: (x, y) => page.mouse.click(x, y),
    hold: (key, delay) => page.keyboard.press(key, { delay }),
    resize: (width, height) => page.setViewport({ width, height }),
    close: () => browser.close(),
  };
}

async function openWebKit(program: string, home: string): Promise<Driver> {
  const port = await freePort();
  // A virtual display has no graphics card.
  const env = { ...environmentFor(home), WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  // In a process group of its own, so that the browser ends with it.
  const server = spawn(program, [`--port=${port}`], { env, stdio: 'ignore', detached: true });
  const exited = once(server, 'exit');
  const stop = () =>
    server.pid && server.exitCode === null && !server.signalCode && process.kill(-server.pid, 'SIGKILL');
  process.once('exit', stop);
  const call = async (path: string, body?: object) => {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => call('/status')).toPass({ timeout: 15_000 });
  const { sessionId } = await call('/session', { capabilities: { alwaysMatch: { proxy: { proxyType: 'direct' } } } });
  const send = (path: string, body?: object) => call(`/session/${sessionId}/${path}`, body);
  const act = (type: string, ...actions: object[]) => send('actions', { actions: [{ type, id: type, actions }] });
  const evaluate: Driver['evaluate'] = (script, argument) =>
    send('execute/sync', { script: `return (${script})(arguments[0])`, args: [argument ?? null] });
  return {
    goto: (url) => send('url', { url }),
    evaluate,
    click: (x, y) =>
      act(
        'pointer',
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
    hold: (key, duration) => {
      const value = WEBDRIVER_KEYS[key];
      return act('key', { type: 'keyDown', value }, { type: 'pause', duration }, { type: 'keyUp', value });
    },
    resize: async (width, height) => {
      const outer = await send('window/rect');
      const inner = await evaluate(() => ({ width: innerWidth, height: innerHeight }));
      await send('window/rect', {
        width: width + outer.width - inner.width,
        height: height + outer.height - inner.height,
      });
    },
    close: () => {
      stop();
      return exited;
    },
  };
}

/** From `scripts/engines.mjs`: each browser's program, or why there is none. */
export const FOUND = JSON.parse(process.env.LONGBAR_ENGINES as string);
export const ENGINES = {
  // At a scale that is no whole number, which takes another path through the page's scaling.
  firefox: (program: string, home: string) => openFirefox(program, home, 1.25),
  webkit: openWebKit,
};

/** Clicks the last button of that name with the mouse, once it takes presses. */
export async function press(driver: Driver, ...names: string[]) {
  for (const name of names) {
    const find = () =>
      driver.evaluate((wanted) => {
        const button = [...document.querySelectorAll('button')].findLast(
          (each) => (each.getAttribute('aria-label') ?? each.textContent) === wanted && !each.closest('[hidden]'),
        );
        if (!button || button.closest('[aria-disabled=true], [inert]')) return null;
        const { left, right, top, bottom } = button.getBoundingClientRect();
        return { x: Math.round((left + right) / 2), y: Math.round((top + bottom) / 2) };
      }, name);
    await expect.poll(find, { message: name }).not.toBeNull();
    const { x, y } = (await find()) as { x: number; y: number };
    await driver.click(x, y);
  }
}

export function textOf(driver: Driver, selector: string) {
  return driver.evaluate((wanted) => document.querySelector(wanted)?.textContent ?? null, selector);
}
