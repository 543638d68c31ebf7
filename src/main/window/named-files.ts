import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { FilePiece, NamedFile } from '../../shared/ipc';
import { sizeFault } from '../../shared/mines/formats/limits';
import { causeOf } from '../storage/files';

/** Input passes through this process, so a large file goes to the page a piece at a time. */
const PIECE_BYTES = 2 ** 18;

/** The files that the player has named. The page gets a ticket for each, good for one reading, and never names a path. */
export class NamedFiles {
  readonly #places = new Map<number, { readonly path: string; readonly start: number }>();
  #lastTicket = 0;

  admit(paths: readonly string[]): NamedFile[] {
    return paths.map((path) => {
      this.#places.set(++this.#lastTicket, { path, start: 0 });
      return { name: basename(path), ticket: this.#lastTicket };
    });
  }

  /** The next piece, or a sentence that says why there is none. */
  async read(ticket: number): Promise<FilePiece | string> {
    const place = this.#places.get(ticket);
    this.#places.delete(ticket);
    if (!place) return 'The file has to be opened again.';
    const { path, start } = place;
    try {
      const facts = await stat(path);
      // A pipe or a device might never end.
      if (!facts.isFile()) return facts.isDirectory() ? 'This is a folder.' : 'This is not an ordinary file.';
      const fault = sizeFault(facts.size);
      if (fault) return fault;
      const next = start + PIECE_BYTES;
      const bytes = await buffer(createReadStream(path, { start, end: next - 1 }));
      const isLast = next >= facts.size;
      if (!isLast) this.#places.set(ticket, { path, start: next });
      return { base64: bytes.toString('base64'), isLast, modified: facts.mtimeMs };
    } catch (error) {
      return `${path} could not be read: ${causeOf(error)}.`;
    }
  }
}
