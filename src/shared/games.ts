import * as v from 'valibot';
import { BubblesScoreSchema, SavedBubblesSchema } from './bubbles/schemas';
import { MinesScoreSchema, SavedMinesSchema } from './mines/schemas';

// What the games store. A game adds itself to these three lists.
export const GAME_IDS = ['kaboom', 'bubbles'] as const;
export const ScoreSchema = v.variant('game', [MinesScoreSchema, BubblesScoreSchema]);
export const SavedGameSchema = v.variant('game', [SavedMinesSchema, SavedBubblesSchema]);

export type GameId = (typeof GAME_IDS)[number];
export type Score<G extends GameId = GameId> = Extract<v.InferOutput<typeof ScoreSchema>, { game: G }>;
export type SavedGame<G extends GameId = GameId> = Extract<
  v.InferOutput<typeof SavedGameSchema>,
  { game: G }
>;
