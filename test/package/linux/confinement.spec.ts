import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { run } from '../run';
import { test as base, expect } from './fixtures';
import { copyLauncher } from './npm-launcher';
import type { PackagedApp } from './packaged-app';
import type { Player } from './player';

/** A web server of the test's own, for the page to be refused. */
const test = base.extend<{ site: { url: string; requests: unknown[] } }>({
  site: async ({}, use) => {
    const requests: unknown[] = [];
    const server = createServer((request, response) => {
      requests.push(request.url);
      response.setHeader('Content-Type', 'text/plain').end('Elsewhere');
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, requests });
    server.close().closeAllConnections();
  },
});

/** Every address, name look-up and connection in one of Chromium's net logs. */
function networkUseIn(file: string): string[] {
  const { events } = JSON.parse(readFileSync(file, 'utf8'));
  return events.flatMap(({ params }) => params?.url ?? params?.host ?? params?.address ?? []);
}

async function expectSandbox(app: PackagedApp, player: Player): Promise<void> {
  const [main, page] = [await app.processStatus('browser'), await app.processStatus('renderer')];
  expect(page.Uid.split('\t').map(Number)).toEqual(Array(4).fill(player.ids.uid));
  // Compared with the main process, since a container gives filters and a namespace to both.
  expect(Number(page.Seccomp_filters)).toBeGreaterThan(Number(main.Seccomp_filters));
  expect(page.NSpid.split('\t').length).toBeGreaterThan(main.NSpid.split('\t').length);
}

const SANDBOXES = {
  'as the launcher starts it': [],
  'by the setuid helper, where user namespaces are closed': ['--disable-namespace-sandbox'],
};

for (const [how, args] of Object.entries(SANDBOXES)) {
  test(`the page runs in the sandbox ${how}`, async ({ play, player }) => {
    await expectSandbox(await play(args), player);
  });
}

test("where user namespaces are closed, npm's launcher prints a command that mends the sandbox", async ({
  play,
  player,
}) => {
  const launcher = copyLauncher(player);
  const start = () => play(['--disable-namespace-sandbox'], launcher);
  const refusal = await start().catch(String);
  expect(refusal).toContain('user namespaces are closed');
  expect(refusal).not.toContain('FATAL');

  const [command] = /sudo .*/.exec(String(refusal));
  run('sh', ['-c', command.replaceAll('sudo ', '')]);
  const app = await start();
  await expectSandbox(app, player);
  await app.quit();
});

test('a whole game makes no network request', async ({ play, player }) => {
  const log = join(player.home, 'net-log.json');
  const app = await play(['--board', '7', `--log-net-log=${log}`]);
  await app.winBoard7('Ada');
  await app.quit();
  expect(networkUseIn(log)).toEqual([]);
});

test('the net log would show a request', async ({ play, player, site }) => {
  const log = join(player.home, 'net-log.json');
  const app = await play([`--log-net-log=${log}`]);
  // The debugger may navigate, though the page may not.
  await app.page.goto(site.url);
  await app.quit();
  expect(site.requests).toContain('/');
  expect(networkUseIn(log)).toContain(site.url);
});

test('the page cannot reach Node', async ({ play }) => {
  const { page } = await play();
  const names = ['kaboom', 'require', 'process', 'module', 'Buffer', 'global', 'ipcRenderer'];
  expect(await page.evaluate((names) => names.filter((name) => name in window), names)).toEqual(['kaboom']);
  await expect(page.evaluate('import("node:fs")')).rejects.toThrow('Failed to fetch');
});

test('the page cannot fetch, open a window or navigate away', async ({ play, site }) => {
  const app = await play();
  const { page } = app;
  const address = page.url();
  await expect(page.evaluate((url) => fetch(url, { mode: 'no-cors' }), site.url)).rejects.toThrow(
    'Failed to fetch',
  );
  expect(await page.evaluate((url) => window.open(url), site.url)).toBeNull();

  const session = await page.context().newCDPSession(page);
  await session.send('Page.enable');
  const settled = new Promise((resolve) => session.once('Page.frameStoppedLoading', resolve));
  await page.evaluate((url) => location.assign(url), site.url);
  await settled;
  expect(await page.evaluate(() => location.href)).toBe(address);
  expect(page.context().pages()).toHaveLength(1);
  await app.quit();
  expect(site.requests).toEqual([]);
});
