import { GAME_IDS, type GameId, type SavedGame } from '../../shared/games';
import type { Failure } from '../../shared/ipc';
import type { Settings } from '../../shared/settings';
import { HallOfFame } from './hall-of-fame';
import type { JsonFile } from './json-file';
import { openDraft, type DraftFile } from './level-draft';
import { LevelFolder } from './level-folder';
import { openSettings } from './settings-file';
import { UnfinishedGame } from './unfinished-game';

/** All that the window stores. Scores and levels are read only when asked for, so they never slow a launch. */
export class PlayerData {
  readonly folder: string;
  readonly hallOfFame: HallOfFame;
  readonly levels: LevelFolder;
  readonly #settings: JsonFile<Settings>;
  readonly #unfinished = new Map<GameId, UnfinishedGame>();
  #draft: DraftFile | undefined;

  constructor(folder: string) {
    this.folder = folder;
    this.hallOfFame = new HallOfFame(folder);
    this.levels = new LevelFolder(folder);
    this.#settings = openSettings(folder);
  }

  get settings(): Settings {
    return this.#settings.value;
  }

  get draft(): DraftFile {
    return (this.#draft ??= openDraft(this.folder));
  }

  changeSettings(changes: Partial<Settings>): Promise<Failure> {
    return this.#settings.save({ ...this.settings, ...changes });
  }

  unfinished(game: GameId): UnfinishedGame {
    const unfinished = this.#unfinished.get(game) ?? new UnfinishedGame(this.folder, game);
    this.#unfinished.set(game, unfinished);
    return unfinished;
  }

  offers(): SavedGame[] {
    return GAME_IDS.flatMap((game) => this.unfinished(game).offer() ?? []);
  }

  takeWarnings(): string[] {
    return this.#files().flatMap((file) => file.takeWarnings());
  }

  /** Gives unsaved scores a last try, and waits for the writes under way. */
  async close(): Promise<void> {
    const failure = this.hallOfFame.retry();
    if (failure) console.warn(failure);
    await Promise.all(this.#files().map((file) => file.settled()));
  }

  #files(): JsonFile<object>[] {
    const games = GAME_IDS.map((game) => this.unfinished(game).file);
    return [this.#settings, ...games, ...(this.#draft ? [this.#draft] : [])];
  }
}
