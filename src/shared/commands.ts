import type { GameId } from './games';
import { ZOOM_STEPS, type Settings } from './settings';

export interface Command {
  /** `&` marks the mnemonic. */
  readonly label: string;
  readonly accelerator: string;
  /** Where macOS has a habit of its own. */
  readonly macAccelerator?: string;
  readonly alsoKeys?: readonly string[];
  readonly enabledIn?: GameId;
  /** The game that carries the command out, whichever is in front. */
  readonly runBy?: GameId;
  /** Such a command leaves the main menu open beneath its dialog. */
  readonly opensDialog?: true;
  /** For a command that only changes settings. */
  readonly change?: (settings: Settings) => Partial<Settings>;
  readonly mark?: { readonly type: 'checkbox' | 'radio'; readonly isOn: (settings: Settings) => boolean };
}

type Switch = { [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never }[keyof Settings];

function toggle(key: Switch): Pick<Command, 'change' | 'mark'> {
  return {
    change: (settings) => ({ [key]: !settings[key] }),
    mark: { type: 'checkbox', isOn: (settings) => settings[key] },
  };
}

function theme(name: Settings['theme']): Pick<Command, 'change' | 'mark'> {
  return {
    change: () => ({ theme: name }),
    mark: { type: 'radio', isOn: (settings) => settings.theme === name },
  };
}

function zoomBy(steps: number): Pick<Command, 'change'> {
  return { change: ({ zoom }) => ({ zoom: ZOOM_STEPS[ZOOM_STEPS.indexOf(zoom) + steps] ?? zoom }) };
}

// Every key has a modifier or is a function key, because accelerators also fire while a name is being typed.
const TABLE = {
  restart: { label: '&Restart', accelerator: 'CmdOrCtrl+R' },
  'new-game': { label: '&New Game', accelerator: 'CmdOrCtrl+N', alsoKeys: ['F2'] },
  'select-game': { label: 'Select &Game…', accelerator: 'CmdOrCtrl+G', opensDialog: true },
  scores: { label: '&Scores…', accelerator: 'CmdOrCtrl+L', opensDialog: true },
  history: { label: 'Histor&y…', accelerator: 'CmdOrCtrl+H', macAccelerator: 'Cmd+Y', opensDialog: true },
  'last-game': { label: 'Back &to Last Game', accelerator: 'CmdOrCtrl+Z', macAccelerator: 'Cmd+Alt+Z' },
  'always-record': {
    label: 'Always R&ecord Wins',
    accelerator: 'CmdOrCtrl+Shift+L',
    ...toggle('alwaysRecord'),
  },
  peek: { label: 'Pee&k', accelerator: 'CmdOrCtrl+K' },
  cheat: { label: '&Cheat', accelerator: 'CmdOrCtrl+J' },
  hint: { label: '&Hint', accelerator: 'CmdOrCtrl+I', enabledIn: 'kaboom' },
  'take-back': { label: '&Take Back', accelerator: 'CmdOrCtrl+Shift+T', enabledIn: 'kaboom' },
  pause: { label: 'P&ause', accelerator: 'CmdOrCtrl+Shift+P' },
  'main-menu': { label: '&Main Menu', accelerator: 'CmdOrCtrl+Shift+M' },
  preferences: {
    label: '&Preferences…',
    accelerator: 'CmdOrCtrl+P',
    macAccelerator: 'Cmd+,',
    opensDialog: true,
    runBy: 'kaboom',
  },
  difficulty: { label: '&Difficulty…', accelerator: 'CmdOrCtrl+D', opensDialog: true, runBy: 'kaboom' },
  minesweeper: {
    label: 'Mines&weeper',
    accelerator: 'CmdOrCtrl+M',
    macAccelerator: 'Cmd+Shift+B',
    enabledIn: 'bubbles',
    runBy: 'kaboom',
  },
  bubbles: { label: '&Bubbles', accelerator: 'CmdOrCtrl+B', runBy: 'bubbles' },
  designer: { label: '&Level Designer', accelerator: 'CmdOrCtrl+E', runBy: 'bubbles' },
  quit: { label: '&Quit', accelerator: 'CmdOrCtrl+Q' },

  'zoom-in': {
    label: 'Zoom &In',
    accelerator: 'CmdOrCtrl+=',
    alsoKeys: ['CmdOrCtrl+Plus', 'CmdOrCtrl+numadd'],
    ...zoomBy(1),
  },
  'zoom-out': {
    label: 'Zoom &Out',
    accelerator: 'CmdOrCtrl+-',
    alsoKeys: ['CmdOrCtrl+numsub'],
    ...zoomBy(-1),
  },
  'zoom-reset': { label: '&Reset Zoom', accelerator: 'CmdOrCtrl+0', change: () => ({ zoom: 1 }) },
  fit: { label: 'Fi&t', accelerator: 'CmdOrCtrl+F', enabledIn: 'kaboom' },
  'plain-skin': { label: '&Plain Skin', accelerator: 'CmdOrCtrl+5', ...toggle('plainSkin') },
  'full-screen': { label: '&Full Screen', accelerator: 'F11', macAccelerator: 'Ctrl+Cmd+F' },
  'theme-system': { label: 'S&ystem Theme', accelerator: 'CmdOrCtrl+1', ...theme('system') },
  'theme-light': { label: '&Light Theme', accelerator: 'CmdOrCtrl+2', ...theme('light') },
  'theme-dark': { label: '&Dark Theme', accelerator: 'CmdOrCtrl+3', ...theme('dark') },
  'theme-contrast': { label: '&High Contrast Theme', accelerator: 'CmdOrCtrl+4', ...theme('contrast') },
  odds: { label: 'Odd&s', accelerator: 'CmdOrCtrl+O', enabledIn: 'kaboom', ...toggle('odds') },
  'question-marks': {
    label: '&Question Marks',
    accelerator: 'CmdOrCtrl+U',
    enabledIn: 'kaboom',
    ...toggle('questionMarks'),
  },
  'aim-guide': {
    label: '&Aim Guide',
    accelerator: 'CmdOrCtrl+T',
    enabledIn: 'bubbles',
    ...toggle('aimGuide'),
  },
  sound: { label: 'Sou&nd', accelerator: 'CmdOrCtrl+Shift+S', ...toggle('sound') },

  'how-to-play': {
    label: '&How to Play',
    accelerator: 'F1',
    macAccelerator: 'Cmd+Shift+H',
    opensDialog: true,
  },
  about: {
    label: '&About',
    accelerator: 'CmdOrCtrl+Shift+A',
    macAccelerator: 'Cmd+Shift+I',
    opensDialog: true,
  },
} satisfies Record<string, Command>;

export type CommandId = keyof typeof TABLE;

/** The one table behind the native menus and the list of keys in Help. */
export const COMMANDS: Record<CommandId, Command> = TABLE;

export interface MenuLayout {
  readonly label: string;
  /** Separators stand between the groups. */
  readonly groups: readonly (readonly CommandId[])[];
}

export const MENUS: readonly MenuLayout[] = [
  {
    label: '&Game',
    groups: [
      ['restart', 'new-game', 'select-game', 'scores'],
      ['peek', 'cheat', 'hint', 'take-back'],
      ['history', 'last-game', 'always-record'],
      ['pause', 'main-menu'],
      ['difficulty', 'preferences'],
      ['minesweeper', 'bubbles', 'designer'],
      ['quit'],
    ],
  },
  {
    label: '&View',
    groups: [
      ['zoom-in', 'zoom-out', 'zoom-reset', 'fit', 'full-screen'],
      ['theme-system', 'theme-light', 'theme-dark', 'theme-contrast'],
      ['plain-skin'],
      ['odds', 'question-marks', 'aim-guide', 'sound'],
    ],
  },
  { label: '&Help', groups: [['how-to-play', 'about']] },
];

export const MAIN_MENU: readonly CommandId[] = [
  'difficulty',
  'scores',
  'history',
  'preferences',
  'minesweeper',
  'bubbles',
  'designer',
  'quit',
];

export function acceleratorOf(id: CommandId, platform: string): string {
  const { accelerator, macAccelerator = accelerator } = COMMANDS[id];
  return platform === 'darwin' ? macAccelerator : accelerator;
}

export function withoutMnemonic(label: string): string {
  return label.replace('&', '');
}

/** A command's name outside a menu. */
export function commandName(id: CommandId): string {
  return withoutMnemonic(COMMANDS[id].label).replace('…', '');
}

/** A command's key as the player reads it: `Ctrl+R`. */
export function keyLabel(id: CommandId, platform: string): string {
  return acceleratorOf(id, platform).replace('CmdOrCtrl', platform === 'darwin' ? 'Cmd' : 'Ctrl');
}
