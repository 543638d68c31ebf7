import type { MenuItemConstructorOptions as Item } from 'electron';
import { acceleratorOf, COMMANDS, MENUS, withoutMnemonic, type CommandId } from '../../shared/commands';
import type { GameId } from '../../shared/games';
import type { Settings } from '../../shared/settings';

export interface MenuState {
  readonly settings: Settings;
  readonly game: GameId;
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

/** A platform's native menus, as plain data. */
export function menuTemplate(
  platform: NodeJS.Platform,
  state: MenuState,
  run: (id: CommandId) => void,
): Item[] {
  const isMac = platform === 'darwin';
  const label = (text: string): string => (isMac ? withoutMnemonic(text) : text);

  const items = (id: CommandId, text = COMMANDS[id].label): Group => {
    const { mark, alsoKeys = [] } = COMMANDS[id];
    const common = { label: label(text), click: () => run(id) };
    return [
      {
        ...common,
        ...itemState(id, state),
        id,
        type: mark?.type ?? 'normal',
        accelerator: acceleratorOf(id, platform),
      },
      // An item has one accelerator, so further keys get hidden items.
      ...alsoKeys.map((accelerator) => ({ ...common, accelerator, visible: false })),
    ];
  };

  const [game, view, help] = MENUS.map((menu): Item => {
    const groups = menu.groups.map((ids) => ids.filter((id) => !(isMac && IN_MAC_APP_MENU.includes(id))));
    return {
      label: label(menu.label),
      submenu: separated(groups.map((ids) => ids.flatMap((id) => items(id)))),
    };
  });
  if (!game || !view || !help) throw new Error('The Game, View and Help menus are all needed.');
  if (!isMac) return [game, view, help];

  const appMenu = separated([
    items('about', 'About Kaboom'),
    items('preferences'),
    [
      { role: 'hide', accelerator: 'Cmd+H' },
      { role: 'hideOthers', accelerator: 'Cmd+Alt+H' },
    ],
    items('quit', 'Quit Kaboom'),
  ]);
  return [
    { label: 'Kaboom', submenu: appMenu },
    game,
    MAC_EDIT_MENU,
    view,
    MAC_WINDOW_MENU,
    { ...help, role: 'help' },
  ];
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
