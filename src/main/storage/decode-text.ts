import { isUtf8 } from 'node:buffer';

/** So much of a file's start is enough to tell UTF-16. */
const SAMPLE_BYTES = 4096;
const NEWLINE = 0x0a;

/** Text as editors save it: UTF-8, UTF-16 in either order (each with or without a mark), or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = detectUtf16(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder('utf-8', { fatal: !marked }).decode(bytes);
  } catch {
    // Without `stream`, some versions of Node decode this as Latin-1, and lose the € and curly quotes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/**
 * The lines of a file that an editor may have saved in its own encoding, and to which UTF-8 lines that begin with
 * `opening` may have been appended since.
 */
export function* decodeLines(bytes: Buffer, opening: string): Generator<string> {
  const appended = bytes.indexOf(opening);
  const edited = bytes.subarray(0, appended < 0 ? undefined : appended);
  let from = 0;
  if (detectUtf16(edited)) {
    // An odd byte is the newline that came with the first appended line.
    yield* decodeText(edited.subarray(0, edited.length - (edited.length % 2)))
      .trimEnd()
      .split('\n');
    from = edited.length;
  }
  const isPlain = isUtf8(bytes.subarray(from));
  while (from < bytes.length) {
    const newline = bytes.indexOf(NEWLINE, from);
    const end = newline < 0 ? bytes.length : newline;
    yield isPlain ? bytes.toString('utf8', from, end) : decodeText(bytes.subarray(from, end));
    from = end + 1;
  }
}

function detectUtf16(text: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const bytes = text.subarray(0, SAMPLE_BYTES);
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, ASCII characters give it away: each has a zero byte, and always on the same side.
  const zerosAt = (side: number): number => bytes.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const lean = zerosAt(1) - zerosAt(0);
  if (Math.abs(lean) <= bytes.length / 16) return undefined;
  return lean > 0 ? 'utf-16le' : 'utf-16be';
}
