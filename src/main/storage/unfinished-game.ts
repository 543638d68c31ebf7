import { join } from 'node:path';
import * as v from 'valibot';
import { SavedGameSchema, type GameId, type SavedGame } from '../../shared/games';
import type { Failure } from '../../shared/ipc';
import { JsonFile } from './json-file';

const Slots = v.object({ playing: v.optional(SavedGameSchema), offered: v.optional(SavedGameSchema) });

/**
 * One game's unfinished play. There are two slots, because an offer to resume has to outlast
 * newer games that are played to their end.
 */
export class UnfinishedGame {
  readonly file: JsonFile<v.InferOutput<typeof Slots>>;

  constructor(folder: string, game: GameId) {
    this.file = new JsonFile(join(folder, `unfinished-${game}.json`), Slots, {});
  }

  /** For a page that starts: what the last one was playing becomes the offer. */
  offer(): SavedGame | undefined {
    const { playing, offered } = this.file.value;
    // Should this write fail, the file still leads to the same offer.
    if (playing) void this.file.save({ offered: playing });
    return playing ?? offered;
  }

  keep(playing: SavedGame | undefined): Promise<Failure> {
    return this.file.save({ ...this.file.value, playing });
  }

  dropOffer(): Promise<Failure> {
    return this.file.save({ ...this.file.value, offered: undefined });
  }
}
