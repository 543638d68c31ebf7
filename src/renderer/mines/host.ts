import type { CommandId } from '../../shared/commands';
import type { BoardKind } from '../../shared/mines/board';
import type { MinesRecord, Setup } from '../../shared/mines/record';
import type { MinesScore } from '../../shared/mines/schemas';
import type { MinesWorld } from '../../shared/mines/session';
import type { Shell } from '../shell/contract';
import type { ScoreTable } from '../shell/scores/score-table';

/** What Minesweeper lends to those of its parts that load on demand. */
export interface MinesHost {
  readonly shell: Shell;
  readonly world: MinesWorld;
  /** The game in play, unless one is still being dealt. */
  readonly record: MinesRecord | undefined;
  /** Puts the game in play aside, and begins this one. */
  play(setup: Setup): void;
  /** The same, with any board of this kind. */
  playKind(kind: BoardKind): void;
  run(command: CommandId): void | Promise<void>;
  scoreTable(): ScoreTable<MinesScore>;
}
