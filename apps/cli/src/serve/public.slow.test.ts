import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { createServer } from 'node:tls';
import { bearsOut, parseReplay } from '@longbar/match';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { makeCertificates, publicAddress } from '../../../../packages/net/src/caddy.fixture';
import { listening } from '../../../../packages/net/src/room.fixture';
import { expectRefusal, fileWith, startLongbar } from '../longbar.fixture';
import { eventually, savedIn, startServing, stay } from './serve.fixture';

async function servePublic(url, args) {
  const { child, address, errors } = await startServing(['--public-url', url, ...args]);
  await eventually(() => expect(errors.at(-1)).toContain('Ctrl+C'));
  const [port, pin, key] = [/127\.0\.0\.1:(\d+)/, /guests: (.+)/, /organiser=(\w+)/].map(
    (pattern) => pattern.exec(errors.join('\n'))[1],
  );
  return { child, address, port, pin, key };
}

function faultOfJoining(address, env) {
  return text(startLongbar(['cpu', '--join', address], env).stderr);
}

describe.runIf(process.platform === 'linux')('with real certificates', () => {
  test('a series with attacks is played through Caddy and 150 ms of delay each way', async () => {
    const folder = dirname(fileWith(''));
    const proxy = await publicAddress(folder, 150);
    onTestFinished(proxy.close);
    const results = join(folder, 'cup.json');
    const { child, address, port, pin, key } = await servePublic(proxy.url, ['--results', results]);
    expect(address).toBe(proxy.url);
    await proxy.passTo(port);

    const olga = await stay(`127.0.0.1:${port}`, { name: 'Olga', key });
    const terms = { level: 19, seed: 'A08809', firstTo: 2, attacks: true, limit: 1200 };
    olga.send({ type: 'seat', wanted: false });
    olga.send({ type: 'options', options: { ...olga.membership.room.options, ...terms } });
    await eventually(() => expect(olga.membership.room.options).toMatchObject(terms));
    for (const link of [proxy.url, proxy.url.replace('https', 'wss')])
      await once(startLongbar(['cpu', '--join', link, '--pin', pin, '--strength', '3'], proxy.env).stderr, 'data');
    await vi.waitFor(() => expect(savedIn(results).matches[0].wins).toContain(2), 250_000);

    const games = readdirSync(join(folder, 'cup-replays'))
      .filter((name) => name.endsWith('.longbar'))
      .flatMap((name) => parseReplay(readFileSync(join(folder, 'cup-replays', name), 'utf8')).replay.players);
    expect(games.length).toBeGreaterThanOrEqual(4);
    expect(games.filter(bearsOut)).toEqual(games);
    expect(games.flatMap(({ recording }) => recording.attacks)).not.toEqual([]);

    expect(await faultOfJoining(proxy.url, proxy.env)).toContain('the room has a PIN');
    await once(child.kill('SIGKILL') && child, 'close');
    expect(await faultOfJoining(proxy.url, proxy.env)).toContain('no room is open there');
  }, 300_000);

  test('a bad certificate is refused with its cause', async () => {
    const { authority, key, good, misnamed, expired } = await makeCertificates(dirname(fileWith('')));
    const trusting = { NODE_EXTRA_CA_CERTS: authority };
    const faultWith = async (file, env) => {
      const port = await listening(createServer({ key: readFileSync(key), cert: readFileSync(file) }));
      return faultOfJoining(`https://localhost:${port}`, env);
    };
    expect(await faultWith(good, { NODE_TLS_REJECT_UNAUTHORIZED: '0' })).toContain('from no trusted authority');
    expect(await faultWith(misnamed, trusting)).toContain('for another name');
    await eventually(async () => expect(await faultWith(expired, trusting)).toContain('has expired'));
    const { address } = await startServing([]);
    expect(await faultOfJoining(address.replace('http', 'https'))).toContain('no secure connection');
  });
});

test('a made-up PIN outlasts a restart, and a saved room with none gets one', async () => {
  const state = ['--state', `${fileWith('')}.json`];
  const pins = [];
  const { child } = await startServing(state);
  await eventually(() => savedIn(state[1]));
  await once(child.kill('SIGKILL') && child, 'close');
  for (const _ of [1, 2]) {
    const room = await servePublic('HTTPS://Club.Example:443/', state);
    expect(room.address).toBe('https://club.example');
    await eventually(() => expect(readFileSync(state[1], 'utf8')).toContain(room.pin));
    pins.push(room.pin);
    await once(room.child.kill('SIGKILL') && room.child, 'close');
  }
  expect(pins).toEqual([expect.stringMatching(/^\d{8}$/), pins[0]]);
});

test.each([
  ['--public-url http://club.example', 'use https://'],
  ['--public-url club.example', 'use https://'],
  ['--public-url https://club.example/longbar', 'no path'],
  ['--proxy 127.0.0.1', '--proxy needs --public-url'],
  ['--public-url https://club.example --proxy caddy', 'use the IP address'],
])('serve %s is refused: %s', (flags, cause) => {
  expectRefusal(['serve', ...flags.split(' ')], cause);
});
