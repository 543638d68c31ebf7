import { existsSync, renameSync, rmSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { LivePreferences } from '../../../../src/main/preferences/live-preferences';
import { useTestHome } from '../test-home';

const home = useTestHome();
const FILE = 'preferences.ini';

it('follows a save in place, a replacement and a deletion, and does not write meanwhile', async () => {
  const onChange = vi.fn();
  const live = new LivePreferences(home.folder, onChange);
  const expectFlag = (key: string) => expect.poll(() => onChange.mock.lastCall?.[0].keys.flag).toEqual([key]);

  home.write(FILE, '[Keys]\nflag = X');
  await expectFlag('X');
  home.write('new', '[Keys]\nflag = Y');
  renameSync(home.path('new'), home.path(FILE));
  await expectFlag('Y');
  rmSync(home.path(FILE));
  await expectFlag('F');
  expect(existsSync(home.path(FILE))).toBe(false);

  live.load();
  expect(existsSync(home.path(FILE))).toBe(true);
  expect(onChange).toHaveBeenCalledTimes(3);
});
