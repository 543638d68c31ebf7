import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { FileContent, NamedFile } from '../../shared/ipc';
import { sizeFault } from '../../shared/mines/formats/limits';
import { causeOf } from '../storage/files';

/** The files that the player has named. The page gets a ticket for each, good for one reading, and never names a path. */
export class NamedFiles {
  readonly #paths = new Map<number, string>();
  #lastTicket = 0;

  admit(paths: readonly string[]): NamedFile[] {
    return paths.map((path) => {
      this.#paths.set(++this.#lastTicket, path);
      return { name: basename(path), ticket: this.#lastTicket };
    });
  }

  /** A sentence says why there is no content. */
  async read(ticket: number): Promise<FileContent | string> {
    const path = this.#paths.get(ticket);
    this.#paths.delete(ticket);
    if (path === undefined) return 'The file has to be opened again.';
    try {
      const facts = await stat(path);
      // A pipe or a device might never end.
      if (!facts.isFile()) return facts.isDirectory() ? 'This is a folder.' : 'This is not an ordinary file.';
      return sizeFault(facts.size) ?? { base64: await readFile(path, 'base64'), modified: facts.mtimeMs };
    } catch (error) {
      return `${path} could not be read: ${causeOf(error)}.`;
    }
  }
}
