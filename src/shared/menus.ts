import type { CommandId } from './commands';

export interface MenuLayout {
  /** `&` marks the mnemonic. */
  readonly label: string;
  /** Separators stand between the groups. */
  readonly groups: readonly (readonly (CommandId | MenuLayout)[])[];
}

export const MENUS: readonly MenuLayout[] = [
  {
    label: '&Game',
    groups: [
      ['restart', 'new-game', 'select-game', 'scores'],
      ['peek', 'cheat'],
      ['preferences', 'difficulty'],
      [
        {
          label: '&Files and Sharing',
          groups: [
            ['open-file', 'export'],
            ['copy-board', 'daily'],
          ],
        },
      ],
      ['last-game', 'history', 'always-record'],
      ['pause', 'main-menu', { label: 'S&witch To', groups: [['minesweeper', 'bubbles', 'designer']] }],
      ['quit'],
    ],
  },
  {
    label: '&Coach',
    groups: [
      ['hint', 'odds', 'take-back', 'safety-net'],
      ['review', 'statistics'],
      ['lessons', 'drills'],
    ],
  },
  {
    label: '&View',
    groups: [
      ['zoom-in', 'zoom-out', 'zoom-reset', 'fit', 'full-screen'],
      [
        { label: 'T&heme', groups: [['theme-system', 'theme-light', 'theme-dark', 'theme-contrast']] },
        'plain-skin',
      ],
      ['question-marks', 'aim-guide', 'sound'],
    ],
  },
  { label: '&Help', groups: [['how-to-play', 'about']] },
];

/** A menu's commands, with those of its submenus. */
export function commandsIn({ groups }: MenuLayout): CommandId[] {
  return groups.flat().flatMap((entry) => (typeof entry === 'string' ? entry : commandsIn(entry)));
}
