import { join } from 'node:path';
import { ScoreSchema, type GameId, type Score } from '../../shared/games';
import type { Failure, ScoreList } from '../../shared/ipc';
import { cleanName } from '../../shared/names';
import { appendLine } from './append-line';
import { causeOf, meansAbsent, readIfPresent, setAside } from './files';
import { readVersioned, writeVersioned } from './versioned';

const FILE_NAME = 'halloffame.jsonl';

/** The file of records: one JSON object a line, only ever appended to. */
export class HallOfFame {
  readonly path: string;
  readonly #unsaved: Score[] = [];

  constructor(folder: string) {
    this.path = join(folder, FILE_NAME);
  }

  list<G extends GameId>(game: G): ScoreList<G> {
    let text: string;
    try {
      text = readIfPresent(this.path)?.toString() ?? '';
    } catch (error) {
      return { scores: [], warnings: [`${this.path} could not be read: ${causeOf(error)}.`] };
    }
    const scores: Score<G>[] = [];
    const warnings: string[] = [];
    const isWanted = (score: Score): score is Score<G> => score.game === game;
    text.split('\n').forEach((line, index) => {
      const json = line.trim();
      if (json === '') return;
      const reading = readVersioned(ScoreSchema, json);
      if (reading.status === 'damaged')
        warnings.push(`${FILE_NAME}:${index + 1}: skipped, as ${reading.cause}`);
      if (reading.status === 'read' && isWanted(reading.value)) scores.push(reading.value);
    });
    // Anyone can edit the file, so a name is no more trusted here than when it is typed.
    for (const score of scores) score.name = cleanName(score.name);
    return { scores, warnings };
  }

  /** The entry is on disk when this returns no failure. Otherwise it waits for `retry`. */
  record(score: Score): Failure {
    this.#unsaved.push({ ...score, name: cleanName(score.name) });
    return this.retry();
  }

  retry(): Failure {
    try {
      for (const score of [...this.#unsaved]) {
        appendLine(this.path, writeVersioned(score));
        this.#unsaved.shift();
      }
      return undefined;
    } catch (error) {
      return `The score could not be saved to ${this.path}: ${causeOf(error)}.`;
    }
  }

  /** Empties the hall of fame. The entries are kept under another name, in case it was a slip. */
  delete(): Failure {
    try {
      setAside(this.path, 'deleted');
    } catch (error) {
      if (!meansAbsent(error)) {
        return `${this.path} could not be deleted: ${causeOf(error)}.`;
      }
    }
    return undefined;
  }
}
