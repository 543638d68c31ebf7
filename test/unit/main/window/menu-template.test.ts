import { describe, expect, it, vi } from 'vitest';
import { menuTemplate } from '../../../../src/main/window/menu-template';
import { COMMANDS } from '../../../../src/shared/commands';
import { DEFAULT_SETTINGS } from '../../../../src/shared/settings';

const menusOf = (platform, settings = DEFAULT_SETTINGS, run = vi.fn()) =>
  menuTemplate(platform, { settings, game: 'kaboom' }, run);
const itemsOf = (menu) => menu.submenu.filter(({ type }) => type !== 'separator');
const shown = (menu) => itemsOf(menu).filter(({ visible }) => visible !== false);
const idsOf = (menu) => shown(menu).flatMap(({ id }) => id ?? []);
const repeated = (values) => values.filter((value, index) => values.indexOf(value) !== index);

const EDITING = ['A', 'C', 'V', 'X', 'Z'];
const RESERVED = {
  linux: [...EDITING.map((key) => `Ctrl+${key}`), 'Alt+F4', 'Ctrl+Shift+U', 'Ctrl+Shift+E', 'Ctrl+W', 'F10'],
  win32: [...EDITING.map((key) => `Ctrl+${key}`), 'Alt+F4', 'Ctrl+Y', 'Ctrl+Shift+0', 'Ctrl+W', 'F10'],
  darwin: [...EDITING, 'H', 'M', 'W', 'Space', 'Shift+Q', 'Shift+3', 'Shift+4', 'Shift+5', 'Shift+/']
    .map((key) => `Cmd+${key}`)
    .concat('F11'),
};

describe.each(['linux', 'win32', 'darwin'])('the menus on %s', (platform) => {
  const items = menusOf(platform).flatMap(itemsOf);
  const pressedKey = ({ accelerator }) =>
    accelerator.replace('CmdOrCtrl', platform === 'darwin' ? 'Cmd' : 'Ctrl');

  it('hold every command once', () => {
    expect(menusOf(platform).flatMap(idsOf).sort()).toEqual(Object.keys(COMMANDS).sort());
  });

  it('give every item its own accelerator, which typing cannot set off and the platform does not reserve', () => {
    expect(repeated(items.map(pressedKey))).toEqual([]);
    const ownKeys = items.filter(({ role }) => !role).map(pressedKey);
    expect(
      ownKeys.filter((key) => !/^(Ctrl\+|Cmd\+|F\d+$)/.test(key) || RESERVED[platform].includes(key)),
    ).toEqual([]);
  });

  it('send New Game for F2', () => {
    const run = vi.fn();
    menusOf(platform, DEFAULT_SETTINGS, run)
      .flatMap(itemsOf)
      .find(({ accelerator }) => accelerator === 'F2')
      .click();
    expect(run.mock.calls).toEqual([['new-game']]);
  });

  it('mark the settings in force', () => {
    const marked = (settings) =>
      menusOf(platform, settings)
        .flatMap(itemsOf)
        .filter(({ checked }) => checked)
        .map(({ id }) => id);
    expect(marked(DEFAULT_SETTINGS)).toEqual(expect.arrayContaining(['theme-system', 'sound']));
    expect(marked(DEFAULT_SETTINGS)).not.toContain('question-marks');
    expect(marked({ ...DEFAULT_SETTINGS, theme: 'dark' }).filter((id) => id.startsWith('theme'))).toEqual([
      'theme-dark',
    ]);
  });
});

it.each(['linux', 'win32'])('gives menus and items mnemonics on %s, none twice in a menu', (platform) => {
  const menus = menusOf(platform);
  expect(menus.map(({ label }) => label)).toEqual(['&Game', '&View', '&Help']);
  for (const menu of menus)
    expect(repeated(shown(menu).map(({ label }) => /&(\w)/.exec(label)[1].toLowerCase()))).toEqual([]);
  const classic = ['restart', 'new-game', 'select-game', 'scores', 'peek', 'cheat', 'preferences', 'quit'];
  expect(idsOf(menus[0]).filter((id) => classic.includes(id))).toEqual(classic);
});

it('puts About, Preferences and Quit in the app menu on macOS, beside Edit and Window', () => {
  const menus = menusOf('darwin');
  expect(menus.map(({ label }) => label)).toEqual(['Kaboom', 'Game', 'Edit', 'View', 'Window', 'Help']);
  expect(shown(menus[0]).map(({ label, role }) => label ?? role)).toEqual([
    'About Kaboom',
    'Preferences…',
    'hide',
    'hideOthers',
    'Quit Kaboom',
  ]);
  expect(shown(menus[0])[1].accelerator).toBe('Cmd+,');
  expect(shown(menus[2]).map(({ role }) => role)).toEqual(expect.arrayContaining(['copy', 'paste']));
  expect(menus.filter(({ submenu }) => submenu.at(-1).type === 'separator')).toEqual([]);
});
