import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ensurePrograms } from '@longbar/launcher';

/** Makes an authority, and certificates from it for `localhost`: a good one, and one for each fault. */
export async function makeCertificates(folder) {
  await ensurePrograms(['openssl']);
  const openssl = (line) => execFileSync('openssl', line.split(' '), { cwd: folder, stdio: 'pipe' });
  const newKey = '-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes';
  openssl(`req -x509 ${newKey} -keyout authority.key -out authority.pem -subj /CN=Authority -days 2`);
  openssl(`req ${newKey} -keyout room.key -out room.csr -subj /CN=Room`);
  const sign = (file, name, days) => {
    writeFileSync(join(folder, 'names'), `subjectAltName=DNS:${name}`);
    openssl(`x509 -req -in room.csr -CA authority.pem -CAkey authority.key -extfile names -days ${days} -out ${file}`);
    return join(folder, file);
  };
  return {
    authority: join(folder, 'authority.pem'),
    key: join(folder, 'room.key'),
    good: sign('good.pem', 'localhost', 2),
    misnamed: sign('misnamed.pem', 'other.example', 2),
    expired: sign('expired.pem', 'localhost', 0),
  };
}

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

/** Passes bytes on after `delay` milliseconds, in each direction. */
function slowLine(portOf, delay) {
  return createServer({ noDelay: true }, (near) => {
    const far = connect({ port: portOf(), host: '127.0.0.1', noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on('data', (data) => setTimeout(() => to.write(data), delay));
      from.on('close', () => setTimeout(() => to.end(), delay)).on('error', () => {});
    }
  }).unref();
}

/** An `https://localhost` address at the far end of a slow line. `passTo` puts Caddy there, in front of a port. */
export async function publicAddress(folder, delay = 0) {
  await ensurePrograms(['caddy']);
  const { good, key, authority } = await makeCertificates(folder);
  let [caddy, caddyPort] = [];
  const line = slowLine(() => caddyPort, delay);
  const url = `https://localhost:${await listen(line)}`;
  async function passTo(port) {
    const probe = createServer();
    caddyPort = await listen(probe);
    await once(probe.close(), 'close');
    const site = `localhost:${caddyPort} {\nbind 127.0.0.1\ntls ${good} ${key}\nreverse_proxy 127.0.0.1:${port}\n}`;
    writeFileSync(join(folder, 'Caddyfile'), `{\nadmin off\nauto_https off\nocsp_stapling off\n}\n${site}\n`);
    const env = { PATH: process.env.PATH, HOME: folder };
    caddy = spawn('caddy', ['run', '--config', 'Caddyfile'], { cwd: folder, env, stdio: ['ignore', 'ignore', 'pipe'] });
    const log = [];
    await new Promise((resolve, reject) => {
      createInterface(caddy.stderr).on('line', (text) => log.push(text) && /serving initial/.test(text) && resolve());
      caddy.on('close', () => reject(new Error(log.join('\n'))));
    });
  }
  async function close() {
    line.close();
    if (caddy?.kill('SIGKILL')) await once(caddy, 'close');
  }
  return { url, env: { NODE_EXTRA_CA_CERTS: authority }, passTo, close };
}
