import type { MenuItemConstructorOptions as Item } from 'electron';
import { COMMANDS, withoutMnemonic, type CommandId } from '../../shared/commands';
import type { GameId } from '../../shared/games';
import type { KeyTable } from '../../shared/keys/actions';
import { asAccelerator, menuKey, suitsMenu } from '../../shared/keys/key-names';
import { MENUS, type MenuLayout } from '../../shared/menus';
import type { Settings } from '../../shared/settings';

export interface MenuState {
  readonly settings: Settings;
  readonly game: GameId;
  readonly keys: KeyTable;
  readonly drillsDue?: number;
}

type Group = readonly Item[];

const IN_MAC_APP_MENU: readonly CommandId[] = ['about', 'preferences', 'quit'];

export function itemState(
  id: CommandId,
  { settings, game }: MenuState,
): { enabled: boolean; checked: boolean } {
  const command = COMMANDS[id];
  return {
    enabled: [undefined, game].includes(command.enabledIn),
    checked: command.mark?.isOn(settings) ?? false,
  };
}

function labelOf(id: CommandId, { drillsDue }: MenuState): string {
  const { label } = COMMANDS[id];
  return id === 'drills' && drillsDue ? label.replace('…', ` (${drillsDue} due)…`) : label;
}

/** A platform's native menus, as plain data. */
export function menuTemplate(
  platform: NodeJS.Platform,
  state: MenuState,
  run: (id: CommandId) => void,
): Item[] {
  const isMac = platform === 'darwin';
  const label = (text: string): string => (isMac ? withoutMnemonic(text) : text);

  const item = (id: CommandId, text = labelOf(id, state)): Item => ({
    id,
    type: COMMANDS[id].mark?.type ?? 'normal',
    click: () => run(id),
    ...itemState(id, state),
    ...withKey(label(text), menuKey(state.keys[id]), isMac),
  });
  const entry = (content: CommandId | MenuLayout): Group => {
    if (typeof content !== 'string') return [menu(content)];
    return isMac && IN_MAC_APP_MENU.includes(content) ? [] : [item(content)];
  };
  const menu = (layout: MenuLayout): Item => ({
    label: label(layout.label),
    submenu: separated(layout.groups.map((group) => group.flatMap(entry))),
  });

  const menus = MENUS.map(menu);
  if (!isMac) return menus;

  const appMenu = separated([
    [item('about', 'About Kaboom')],
    [item('preferences')],
    [
      { role: 'hide', accelerator: 'Cmd+H' },
      { role: 'hideOthers', accelerator: 'Cmd+Alt+H' },
    ],
    [item('quit', 'Quit Kaboom')],
  ]);
  return [
    { label: 'Kaboom', submenu: appMenu },
    ...menus.slice(0, 1),
    MAC_EDIT_MENU,
    ...menus.slice(1, -1),
    MAC_WINDOW_MENU,
    { ...menus.at(-1), role: 'help' },
  ];
}

/** A key that does not suit a menu is only shown there. The page listens for it, and for a command's other keys. */
function withKey(label: string, key: string | undefined, isMac: boolean): Item {
  if (key === undefined) return { label };
  const accelerator = asAccelerator(key);
  // macOS listens for every accelerator that it shows.
  if (accelerator === undefined || (isMac && !suitsMenu(key)))
    return { label: `${label} (${key.replace('&', '&&')})` };
  return { label, accelerator, registerAccelerator: suitsMenu(key) };
}

/** Without these, macOS has no keys for editing a name. */
const MAC_EDIT_MENU: Item = {
  label: 'Edit',
  submenu: [
    { role: 'undo', accelerator: 'Cmd+Z' },
    { role: 'redo', accelerator: 'Cmd+Shift+Z' },
    { type: 'separator' },
    { role: 'cut', accelerator: 'Cmd+X' },
    { role: 'copy', accelerator: 'Cmd+C' },
    { role: 'paste', accelerator: 'Cmd+V' },
    { role: 'selectAll', accelerator: 'Cmd+A' },
  ],
};

const MAC_WINDOW_MENU: Item = {
  label: 'Window',
  role: 'window',
  submenu: [
    { role: 'minimize', accelerator: 'Cmd+M' },
    { role: 'close', accelerator: 'Cmd+W' },
  ],
};

function separated(groups: readonly Group[]): Item[] {
  return groups
    .filter((group) => group.length > 0)
    .flatMap((group, index): Group => (index === 0 ? group : [{ type: 'separator' }, ...group]));
}
