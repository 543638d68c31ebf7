import type { GameId } from './games';
import { ZOOM_STEPS, type Settings } from './settings';

export interface Command {
  /** `&` marks the mnemonic. */
  readonly label: string;
  /** The defaults, spelt as a `Key` is. `CmdOrCtrl` stands for the platform's own modifier. */
  readonly keys: readonly string[];
  /** Where macOS has a habit of its own. */
  readonly macKeys?: readonly string[];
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

const TABLE = {
  restart: { label: '&Restart', keys: ['CmdOrCtrl+R'] },
  'new-game': { label: '&New Game', keys: ['CmdOrCtrl+N', 'F2'] },
  'select-game': { label: 'Select &Game…', keys: ['CmdOrCtrl+G'], opensDialog: true },
  scores: { label: '&Scores…', keys: ['CmdOrCtrl+L'], opensDialog: true },
  history: { label: 'Histor&y…', keys: ['CmdOrCtrl+H'], macKeys: ['Cmd+Shift+Y'], opensDialog: true },
  'last-game': { label: 'Back &to Last Game', keys: ['CmdOrCtrl+Z'], macKeys: ['Cmd+Alt+Z'] },
  'always-record': {
    label: 'Always R&ecord Wins',
    keys: ['CmdOrCtrl+Shift+L'],
    ...toggle('alwaysRecord'),
  },
  peek: { label: 'Pee&k', keys: ['CmdOrCtrl+K'] },
  cheat: { label: '&Cheat', keys: ['CmdOrCtrl+J'] },
  hint: { label: '&Hint', keys: ['CmdOrCtrl+I'], enabledIn: 'kaboom' },
  'take-back': { label: '&Take Back', keys: ['CmdOrCtrl+Shift+T'], enabledIn: 'kaboom' },
  'safety-net': {
    label: 'Safety &Net',
    keys: ['CmdOrCtrl+Shift+F'],
    enabledIn: 'kaboom',
    ...toggle('safetyNet'),
  },
  lessons: { label: '&Lessons…', keys: ['CmdOrCtrl+Shift+K'], opensDialog: true, runBy: 'kaboom' },
  drills: { label: 'Dr&ills…', keys: ['CmdOrCtrl+Shift+J'], opensDialog: true, runBy: 'kaboom' },
  statistics: { label: 'St&atistics', keys: ['CmdOrCtrl+Shift+G'], runBy: 'kaboom' },
  review: { label: '&Review', keys: ['CmdOrCtrl+Shift+R'], enabledIn: 'kaboom' },
  pause: { label: 'P&ause', keys: ['P', 'CmdOrCtrl+Shift+P'] },
  'main-menu': { label: '&Main Menu', keys: ['Q', 'CmdOrCtrl+Shift+M'] },
  preferences: {
    label: '&Preferences…',
    keys: ['CmdOrCtrl+P'],
    macKeys: ['Cmd+,'],
    opensDialog: true,
    runBy: 'kaboom',
  },
  difficulty: { label: '&Difficulty…', keys: ['CmdOrCtrl+D'], opensDialog: true, runBy: 'kaboom' },
  minesweeper: {
    label: '&Minesweeper',
    keys: ['CmdOrCtrl+M'],
    macKeys: ['Cmd+Shift+B'],
    enabledIn: 'bubbles',
    runBy: 'kaboom',
  },
  bubbles: { label: '&Bubbles', keys: ['CmdOrCtrl+B'], runBy: 'bubbles' },
  designer: { label: '&Level Designer', keys: ['CmdOrCtrl+E'], runBy: 'bubbles' },
  daily: { label: '&Daily Board', keys: ['CmdOrCtrl+Shift+D'], runBy: 'kaboom' },
  'copy-board': { label: '&Copy Board', keys: ['CmdOrCtrl+Shift+C'], enabledIn: 'kaboom' },
  'open-file': { label: '&Open File…', keys: ['CmdOrCtrl+Shift+O'], opensDialog: true, runBy: 'kaboom' },
  export: { label: '&Export…', keys: ['CmdOrCtrl+S'], opensDialog: true, enabledIn: 'kaboom' },
  quit: { label: '&Quit', keys: ['CmdOrCtrl+Q'] },

  'zoom-in': { label: 'Zoom &In', keys: ['CmdOrCtrl+=', 'CmdOrCtrl++'], ...zoomBy(1) },
  'zoom-out': { label: 'Zoom &Out', keys: ['CmdOrCtrl+-'], ...zoomBy(-1) },
  'zoom-reset': { label: '&Reset Zoom', keys: ['CmdOrCtrl+0'], change: () => ({ zoom: 1 }) },
  fit: { label: 'Fi&t', keys: ['CmdOrCtrl+F'], enabledIn: 'kaboom' },
  'plain-skin': { label: '&Plain Skin', keys: ['CmdOrCtrl+5'], ...toggle('plainSkin') },
  'full-screen': { label: '&Full Screen', keys: ['F11'], macKeys: ['Ctrl+Cmd+F'] },
  'theme-system': { label: '&System Theme', keys: ['CmdOrCtrl+1'], ...theme('system') },
  'theme-light': { label: '&Light Theme', keys: ['CmdOrCtrl+2'], ...theme('light') },
  'theme-dark': { label: '&Dark Theme', keys: ['CmdOrCtrl+3'], ...theme('dark') },
  'theme-contrast': { label: '&High Contrast Theme', keys: ['CmdOrCtrl+4'], ...theme('contrast') },
  odds: { label: '&Odds', keys: ['CmdOrCtrl+O'], enabledIn: 'kaboom', ...toggle('odds') },
  'question-marks': {
    label: '&Question Marks',
    keys: ['CmdOrCtrl+U'],
    enabledIn: 'kaboom',
    ...toggle('questionMarks'),
  },
  'aim-guide': {
    label: '&Aim Guide',
    keys: ['CmdOrCtrl+T'],
    enabledIn: 'bubbles',
    ...toggle('aimGuide'),
  },
  sound: { label: 'Sou&nd', keys: ['CmdOrCtrl+Shift+S'], ...toggle('sound') },

  'how-to-play': {
    label: '&How to Play',
    keys: ['F1'],
    macKeys: ['Cmd+Shift+H'],
    opensDialog: true,
  },
  about: {
    label: '&About',
    keys: ['CmdOrCtrl+Shift+A'],
    macKeys: ['Cmd+Shift+I'],
    opensDialog: true,
  },
} satisfies Record<string, Command>;

export type CommandId = keyof typeof TABLE;

/** The one table behind the native menus, the main menu and Help. */
export const COMMANDS: Record<CommandId, Command> = TABLE;

export const MAIN_MENU: readonly CommandId[] = [
  'difficulty',
  'scores',
  'history',
  'preferences',
  'minesweeper',
  'bubbles',
  'designer',
  'how-to-play',
  'quit',
];

export function withoutMnemonic(label: string): string {
  return label.replace('&', '');
}

/** A command's name outside a menu. */
export function commandName(id: CommandId): string {
  return withoutMnemonic(COMMANDS[id].label).replace('…', '');
}
