import type { Locator } from '@playwright/test';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { KaboomApp } from './kaboom-app';
import type { Display } from './virtual-display';

/** Clicks with the desktop's own pointer on Linux, and elsewhere with events that enter at the window. */
export async function realClick(app: KaboomApp, display: Display, target: Locator, times = 1): Promise<void> {
  // This waits until the target has stopped moving.
  await target.hover();
  const box = await target.boundingBox();
  const [x, y] = [Math.round(box.x + box.width * 0.3), Math.round(box.y + box.height / 2)];
  if (process.platform !== 'linux') return app.page.mouse.click(x, y, { clickCount: times, delay: 40 });
  const content = await app.callWindow('getContentBounds');
  const place = [content.x + x, content.y + y].map(String);
  await app.page.evaluate((times) => {
    window.released = new Promise((resolve) => {
      addEventListener('pointerup', () => --times === 0 && setTimeout(resolve), { capture: true });
    });
  }, times);
  await promisify(execFile)(
    'xdotool',
    ['mousemove', ...place, 'click', '--repeat', String(times), '--delay', '180', '1'],
    {
      env: { ...process.env, ...display.env },
    },
  );
  await app.page.evaluate(() => window.released);
}
