import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { BOARD_NUMBER_RULE, parseBoardNumber } from '../shared/mines/board';
import { quoted } from '../shared/names';
import { preferencesPath } from './preferences/preferences-file';
import { dataFolder } from './storage/data-folder';

export const VERSION: string = version;

export type Invocation =
  | { readonly action: 'play'; readonly board: number | undefined }
  | { readonly action: 'exit'; readonly status: 0 | 2; readonly text: string };

const OPTIONS = {
  board: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const;

/** The window leaves arguments that it does not know to Chromium, which has hundreds of its own. */
export function readFlags(program: 'kaboom' | 'kaboom-console', args: string[]): Invocation {
  const refuse = (cause: string): Invocation => ({
    action: 'exit',
    status: 2,
    text: `${program}: ${cause}\nTry ${program} --help.`,
  });
  const { values, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const stranger = tokens.find(
    (token) =>
      token.kind === 'positional' || (token.kind === 'option' && !Object.hasOwn(OPTIONS, token.name)),
  );
  if (stranger && program === 'kaboom-console')
    return refuse(`${quoted(args[stranger.index] ?? '')} is not a known flag.`);
  if (values.help) return { action: 'exit', status: 0, text: usage(program) };
  if (values.version) return { action: 'exit', status: 0, text: VERSION };
  if (values.board === undefined) return { action: 'play', board: undefined };
  if (typeof values.board !== 'string') return refuse(`--board needs ${BOARD_NUMBER_RULE}.`);
  const board = parseBoardNumber(values.board);
  return board
    ? { action: 'play', board }
    : refuse(`--board takes ${BOARD_NUMBER_RULE}, not ${quoted(values.board)}.`);
}

export function printFarewell({ status, text }: Extract<Invocation, { action: 'exit' }>): void {
  (status === 0 ? console.log : console.error)(text);
}

function usage(program: string): string {
  return `Usage: ${program} [--board N]

Minesweeper with numbered boards.

  --board N   start on board N, ${BOARD_NUMBER_RULE}
  --help      print this text
  --version   print the version

Preferences: ${preferencesPath(dataFolder())}
Set KABOOM_HOME to keep preferences and scores in another folder.`;
}
