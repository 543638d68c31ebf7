import { unsafe as decodeIniValue } from 'ini';
import type { Option } from '../../shared/presets/categories';

export type IniLine =
  | { readonly type: 'blank' }
  | { readonly type: 'header'; readonly name: string; readonly closed: boolean; readonly trailing: string }
  /** The ways to read the line, the likeliest first. */
  | { readonly type: 'option'; readonly text: string; readonly readings: readonly [Option, ...Option[]] }
  | { readonly type: 'text'; readonly text: string };

const COMMENT = /[;#]|(?<!:)\/\//;
const QUOTED = /^(?:"(?:[^"\\]|\\.)*"|'[^']*'|[“„][^“”]*[“”]|‘[^’]*’)/;

/**
 * We split lines ourselves and let `ini` decode only values. Given a whole file, it reorders number-like
 * names, splits a header at a dot, drops `__proto__`, and misfiles options after an indented header.
 */
export function readIniLines(text: string): IniLine[] {
  // Old DOS editors end a file with Ctrl-Z; pasted text brings marks and zero-width spaces along.
  const visible = text.replaceAll('\x1a', '').replace(/[\ufeff\u200b]/g, '');
  return visible.split(/\r\r?\n|[\n\r\u0085\u2028\u2029]/).map((line) => readLine(line.trim()));
}

function readLine(line: string): IniLine {
  if (line === '' || line.search(COMMENT) === 0) return { type: 'blank' };
  if (line.startsWith('[') && !/^\[[^\]]*\]\s*[=:]\s*\S/.test(line)) return readHeader(line);
  const equals = line.indexOf('=');
  const colon = line.indexOf(':');
  if (equals < 0)
    return colon < 0
      ? { type: 'text', text: line }
      : { type: 'option', text: line, readings: [splitAt(line, colon)] };
  // In `wide: 30 ; w=30` the equals sign belongs to the comment.
  const equalsMayBeComment = colon >= 0 && COMMENT.test(line.slice(colon, equals));
  const atEquals = splitAt(line, equals);
  return {
    type: 'option',
    text: line,
    readings: equalsMayBeComment ? [splitAt(line, colon), atEquals] : [atEquals],
  };
}

function readHeader(line: string): IniLine {
  const end = line.indexOf(']');
  if (end < 0) return { type: 'header', name: withoutComment(line.slice(1)), closed: false, trailing: '' };
  return {
    type: 'header',
    name: line.slice(1, end).trim(),
    closed: true,
    trailing: withoutComment(line.slice(end + 1)),
  };
}

function splitAt(line: string, separator: number): Option {
  return { name: line.slice(0, separator).trim(), value: decodeValue(line.slice(separator + 1).trim()) };
}

function decodeValue(text: string): string {
  const [inQuotes] = QUOTED.exec(text) ?? [];
  if (inQuotes === undefined || withoutComment(text.slice(inQuotes.length)) !== '')
    return withoutComment(text);
  const decoded: unknown = decodeIniValue(inQuotes.replace(/^[“„‘](.*).$/, '"$1"'));
  // `ini` turns '8' into a number and 'true' into a boolean, but a value is shown as typed.
  return (typeof decoded === 'string' && decoded !== inQuotes ? decoded : inQuotes.slice(1, -1)).trim();
}

function withoutComment(text: string): string {
  const start = text.search(COMMENT);
  return (start < 0 ? text : text.slice(0, start)).trim();
}
