import type { Level } from '../../shared/bubbles/level';
import { restoreLevel, storeLevel } from '../../shared/bubbles/stored';
import type { Failure } from '../../shared/ipc';
import { compareNames } from '../../shared/names';
import { ask } from '../shell/bridge';
import type { Saver } from '../shell/saver';

export interface OwnLevel extends Level {
  readonly file: string;
}

/** The player's own levels, as the folder held them when it was last read. */
export class LevelLibrary {
  folder = '';
  /** In the order of their names. */
  levels: readonly OwnLevel[] = [];
  warnings: readonly string[] = [];
  readonly #saver: Saver;

  constructor(saver: Saver) {
    this.#saver = saver;
  }

  async refresh(): Promise<void> {
    const { folder, levels, warnings } = await ask('listLevels');
    this.folder = folder;
    this.warnings = warnings;
    this.levels = levels
      .map(({ file, level }) => ({ ...restoreLevel(level), file }))
      .sort((a, b) => compareNames(a.name, b.name));
  }

  named(name: string): OwnLevel | undefined {
    return this.levels.find((level) => compareNames(level.name, name) === 0);
  }

  /** Resolves to whether it was saved. `onSaved` also runs when it took the player's Retry. */
  save(level: Level, replaces: OwnLevel | undefined, onSaved: () => void): Promise<boolean> {
    return this.#change(
      () => ask('saveLevel', { level: storeLevel(level), replaces: replaces?.file }),
      onSaved,
    );
  }

  delete({ file }: OwnLevel): Promise<boolean> {
    return this.#change(() => ask('deleteLevel', file));
  }

  #change(write: () => Promise<Failure>, onDone?: () => void): Promise<boolean> {
    this.#saver.tellAgain('levels');
    return this.#saver.save('levels', async () => {
      const failure = await write();
      await this.refresh();
      if (failure === undefined) onDone?.();
      return failure;
    });
  }
}
