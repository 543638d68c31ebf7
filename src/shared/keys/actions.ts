import { commandName, COMMANDS, type CommandId } from '../commands';
import type { GameId } from '../games';
import type { Key } from './key-names';

/** Where keys are pressed. One key may do a different thing in each. */
export type Place = 'board' | 'cannon' | 'designer';

interface PlayAction {
  /** As Help shows it, and as `[Keys]` takes it. */
  readonly name: string;
  readonly keys: readonly Key[];
  readonly places: readonly Place[];
}

const GRIDS: readonly Place[] = ['board', 'designer'];
const PLACES_OF: Record<GameId, readonly Place[]> = { kaboom: ['board'], bubbles: ['cannon', 'designer'] };

const PLAY = {
  up: { name: 'Move up', keys: ['Up', 'W'], places: GRIDS },
  down: { name: 'Move down', keys: ['Down', 'S'], places: GRIDS },
  left: { name: 'Move left', keys: ['Left', 'A'], places: GRIDS },
  right: { name: 'Move right', keys: ['Right', 'D'], places: GRIDS },
  'row-start': { name: 'Start of row', keys: ['Home'], places: GRIDS },
  'row-end': { name: 'End of row', keys: ['End'], places: GRIDS },
  'first-cell': { name: 'First cell', keys: ['Ctrl+Home'], places: GRIDS },
  'last-cell': { name: 'Last cell', keys: ['Ctrl+End'], places: GRIDS },
  'page-up': { name: 'Page up', keys: ['Page Up'], places: ['board'] },
  'page-down': { name: 'Page down', keys: ['Page Down'], places: ['board'] },
  open: { name: 'Open', keys: ['Enter', 'Space'], places: ['board'] },
  flag: { name: 'Flag', keys: ['F'], places: ['board'] },

  'aim-left': { name: 'Aim left', keys: ['Left', 'A'], places: ['cannon'] },
  'aim-right': { name: 'Aim right', keys: ['Right', 'D'], places: ['cannon'] },
  'aim-finely': { name: 'Aim finely', keys: ['Shift'], places: ['cannon'] },
  fire: { name: 'Fire', keys: ['Space', 'Enter'], places: ['cannon'] },

  paint: { name: 'Paint', keys: ['Space', 'Enter'], places: ['designer'] },
  erase: { name: 'Erase', keys: ['Delete', 'Backspace'], places: ['designer'] },
  'previous-bubble': { name: 'Previous bubble', keys: ['Page Up'], places: ['designer'] },
  'next-bubble': { name: 'Next bubble', keys: ['Page Down'], places: ['designer'] },
  undo: { name: 'Undo', keys: ['CmdOrCtrl+Z'], places: ['designer'] },
  redo: { name: 'Redo', keys: ['CmdOrCtrl+Y', 'CmdOrCtrl+Shift+Z'], places: ['designer'] },
  save: { name: 'Save', keys: ['CmdOrCtrl+S'], places: ['designer'] },
} satisfies Record<string, PlayAction>;

/** Anything that a key can do: a menu's command, or a move in play. */
export type ActionId = CommandId | keyof typeof PLAY;
export type KeyTable = Readonly<Record<ActionId, readonly Key[]>>;

export const ACTION_IDS = [...Object.keys(PLAY), ...Object.keys(COMMANDS)] as readonly ActionId[];

export function isCommand(id: ActionId): id is CommandId {
  return Object.hasOwn(COMMANDS, id);
}

export function actionName(id: ActionId): string {
  return isCommand(id) ? commandName(id) : PLAY[id].name;
}

export function placesOf(id: ActionId): readonly Place[] {
  if (!isCommand(id)) return PLAY[id].places;
  // It leaves its key to the designer's Undo.
  if (id === 'last-game') return ['board', 'cannon'];
  const { enabledIn } = COMMANDS[id];
  return enabledIn ? PLACES_OF[enabledIn] : Object.values(PLACES_OF).flat();
}

export function playActionsIn(place: Place): ActionId[] {
  return ACTION_IDS.filter((id) => !isCommand(id) && placesOf(id).includes(place));
}

/** Whether one key cannot serve both. Commands are all in the menus at once. */
export function areRivals(a: ActionId, b: ActionId): boolean {
  if (a === b) return false;
  return (isCommand(a) && isCommand(b)) || placesOf(a).some((place) => placesOf(b).includes(place));
}

export function defaultKeys(platform: string): KeyTable {
  const isMac = platform === 'darwin';
  const keysOf = (id: ActionId): readonly Key[] => {
    if (!isCommand(id)) return PLAY[id].keys;
    const { keys, macKeys = keys } = COMMANDS[id];
    return isMac ? macKeys : keys;
  };
  const spell = (key: Key): Key => key.replace('CmdOrCtrl', isMac ? 'Cmd' : 'Ctrl');
  return Object.fromEntries(ACTION_IDS.map((id) => [id, keysOf(id).map(spell)])) as Record<ActionId, Key[]>;
}
