import { decodeStrictly, decodeWestern } from '../../decode-text';
import { cutToLength, withoutControls } from '../../names';

const LONGEST_LABEL = 100;
/** One character can be any number of accents long, so code units are bounded too. */
const MOST_CODE_UNITS = 1000;

/** A name from a file, as plain text of a sensible length. */
export function tidyLabel(text: string): string {
  return cutToLength(withoutControls(text.slice(0, MOST_CODE_UNITS)), LONGEST_LABEL);
}

/** A name in the code page of whoever wrote the file, which does not say what that was. */
export function decodeLabel(bytes: Uint8Array): string {
  const chinese = (): string | undefined =>
    looksWestern(bytes) ? undefined : decodeStrictly('gb18030', bytes);
  return decodeStrictly('utf-8', bytes) ?? chinese() ?? decodeWestern(bytes);
}

/** The `ül` of Müller is also a rare Chinese character. Accented letters that stand alone give it away. */
function looksWestern(bytes: Uint8Array): boolean {
  return bytes.every((byte, at) => byte < 0x80 || (byte >= 0xc0 && (bytes[at + 1] ?? 0) < 0x80));
}

/** A program's name and version, without its small print. */
export function programIn(notice: string): string {
  const [program = ''] = notice.split(/\.? Copyright/, 1);
  return program.trim();
}
