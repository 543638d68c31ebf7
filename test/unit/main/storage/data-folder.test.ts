import { expect, it } from 'vitest';
import { dataFolder } from '../../../../src/main/storage/data-folder';

it.each([
  ['linux', { KABOOM_HOME: '/games', XDG_CONFIG_HOME: '/xdg' }, '/home/a', '/games'],
  ['linux', { KABOOM_HOME: '', XDG_CONFIG_HOME: '/xdg' }, '/home/a', '/xdg/kaboom'],
  ['linux', { XDG_CONFIG_HOME: 'relative' }, '/home/a', '/home/a/.config/kaboom'],
  ['darwin', {}, '/Users/a', '/Users/a/Library/Application Support/kaboom'],
  ['win32', { APPDATA: 'D:\\Roaming' }, 'C:\\Users\\a', 'D:\\Roaming\\kaboom'],
  ['win32', {}, 'C:\\Users\\a', 'C:\\Users\\a\\AppData\\Roaming\\kaboom'],
])('finds the folder on %s with %j', (platform, env, home, folder) => {
  expect(dataFolder(env, platform, home)).toBe(folder);
});
