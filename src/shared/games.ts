import * as v from 'valibot';
import { MinesScoreSchema, SavedMinesSchema } from './mines/schemas';

// What the games store. A game adds itself to these three lists.
export const GAME_IDS = ['kaboom'] as const;
export const ScoreSchema = v.variant('game', [MinesScoreSchema]);
export const SavedGameSchema = v.variant('game', [SavedMinesSchema]);

export type GameId = (typeof GAME_IDS)[number];
export type Score<G extends GameId = GameId> = Extract<v.InferOutput<typeof ScoreSchema>, { game: G }>;
export type SavedGame<G extends GameId = GameId> = Extract<
  v.InferOutput<typeof SavedGameSchema>,
  { game: G }
>;
