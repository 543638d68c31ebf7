import { writeFileSync } from 'atomically';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseLevel, printLevel } from '../../shared/bubbles/level-text';
import type { LevelToSave, StoredLevel } from '../../shared/bubbles/schemas';
import { restoreLevel, storeLevel } from '../../shared/bubbles/stored';
import type { Failure, LevelList } from '../../shared/ipc';
import { quoted } from '../../shared/names';
import { decodeText } from '../../shared/decode-text';
import {
  ATOMIC_WRITE,
  causeOf,
  isTaken,
  meansAbsent,
  readIfPresent,
  removeHalfWritten,
  writeTarget,
} from './files';

const MAX_KIB = 16;
const LONGEST_STEM = 40;
/** Windows takes these for devices, whatever the extension. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** The player's own Bubbles levels: a text file each. A level's name is in its text, and not the file's name. */
export class LevelFolder {
  readonly #path: string;

  constructor(dataFolder: string) {
    this.#path = join(dataFolder, 'levels');
  }

  list(): LevelList {
    const levels: { file: string; level: StoredLevel }[] = [];
    const warnings: string[] = [];
    removeHalfWritten(this.#path);
    try {
      for (const file of this.#files()) {
        const reading = this.#read(file);
        if (typeof reading === 'string') warnings.push(reading);
        else levels.push({ file, level: reading });
      }
    } catch (error) {
      warnings.push(`${this.#path} could not be read: ${causeOf(error)}.`);
    }
    return { folder: this.#path, levels, warnings };
  }

  /** The file that it replaces goes only once the new one is on disk. */
  save({ level, replaces }: LevelToSave): Failure {
    try {
      const file = this.#fileFor(level.name, replaces);
      writeFileSync(writeTarget(join(this.#path, file)), printLevel(restoreLevel(level)), ATOMIC_WRITE);
      return replaces === undefined || replaces === file ? undefined : this.delete(replaces);
    } catch (error) {
      return `The level ${quoted(level.name)} could not be saved in ${this.#path}: ${causeOf(error)}.`;
    }
  }

  delete(file: string): Failure {
    try {
      // The name comes from the page, so it counts only if the folder lists it.
      if (this.#files().includes(file)) rmSync(join(this.#path, file));
      return undefined;
    } catch (error) {
      return `${join(this.#path, file)} could not be deleted: ${causeOf(error)}.`;
    }
  }

  #files(): string[] {
    try {
      return readdirSync(this.#path)
        .filter((file) => /^[^.].*\.txt$/is.test(file))
        .sort();
    } catch (error) {
      if (meansAbsent(error)) return [];
      throw error;
    }
  }

  /** The level, or a warning that says why there is none. */
  #read(file: string): StoredLevel | string {
    try {
      const bytes = readIfPresent(join(this.#path, file), MAX_KIB);
      if (!bytes) return `${file} could not be read: it does not exist.`;
      const reading = parseLevel(decodeText(bytes));
      if ('level' in reading) return storeLevel(reading.level);
      return `${file}, line ${reading.problem.line}: ${reading.problem.cause}`;
    } catch (error) {
      return `${file} could not be read: ${causeOf(error)}.`;
    }
  }

  #fileFor(name: string, replaces: string | undefined): string {
    const stem = stemOf(name);
    for (let attempt = 1; ; attempt++) {
      const file = attempt === 1 ? `${stem}.txt` : `${stem}-${attempt}.txt`;
      if (file === replaces || !isTaken(join(this.#path, file))) return file;
    }
  }
}

/** As much of a name as every file system takes. */
function stemOf(name: string): string {
  const unaccented = name.normalize('NFKD').replace(/\p{Mark}/gu, '');
  const words = unaccented.toLowerCase().match(/[a-z\d]+/g) ?? ['level'];
  const stem = words.join('-').slice(0, LONGEST_STEM);
  return RESERVED.test(stem) ? `${stem}-level` : stem;
}
