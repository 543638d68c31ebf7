import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { positionOf } from '../../../../src/shared/mines/coach';
import { dealStandard } from '../../../../src/shared/mines/deal';
import { faceOf } from '../../../../src/shared/mines/faces';
import { applyMove, Cover, startGame } from '../../../../src/shared/mines/rules';
import { fromSavedGame, toSavedGame } from '../../../../src/shared/mines/saved-game';
import { SavedMinesSchema } from '../../../../src/shared/mines/schemas';
import { MinesSession } from '../../../../src/shared/mines/session';
import { anyGame } from './games';

const honestGame = anyGame('open', 'open', 'chord', 'flag', 'cycle');
const wildGame = anyGame('open', 'open', 'open', 'chord', 'flag', 'cycle', 'peek', 'cheat');
const finalState = ({ board, moves }) => moves.reduce(applyMove, startGame(dealStandard(board)));
const holds = (games, check) => fc.assert(fc.property(games, check), { numRuns: 300 });

it('shows numbers that equal their neighbouring bombs', () => {
  holds(honestGame, (game) => {
    const state = applyMove(finalState(game), { kind: 'peek' });
    const { width } = game.board;
    const bombs = [...state.deal.bombs.keys()].filter((cell) => state.deal.bombs[cell]);
    const touches = (a, b) =>
      Math.abs((a % width) - (b % width)) <= 1 &&
      Math.abs(Math.floor(a / width) - Math.floor(b / width)) <= 1;
    const safe = [...state.covers.keys()].filter((cell) => !bombs.includes(cell));
    expect(safe.map((cell) => faceOf(state, cell))).toEqual(
      safe.map((cell) => bombs.filter((bomb) => touches(bomb, cell)).length),
    );
  });
});

it('never floods a bomb open, and keeps its counts true', () => {
  holds(honestGame, (game) => {
    const { covers, deal, flags, safeLeft } = finalState(game);
    expect(covers.filter((cover, cell) => cover === Cover.open && deal.bombs[cell])).toHaveLength(0);
    expect(covers.filter((cover) => cover === Cover.flag)).toHaveLength(flags);
    expect(covers.filter((cover, cell) => cover !== Cover.open && !deal.bombs[cell])).toHaveLength(safeLeft);
  });
});

it('decides the outcome once', () => {
  holds(wildGame, ({ board, moves }) => {
    const session = new MinesSession(dealStandard(board), () => 0);
    const decisions = moves.flatMap((move) => session.play(move) ?? []);
    expect(decisions).toEqual(session.state.outcome ? [session.state.outcome] : []);
  });
});

it('shows the coach the open numbers and nothing else', () => {
  holds(honestGame, (game) => {
    const state = finalState(game);
    const visible = [...state.covers.keys()].map((cell) => faceOf({ ...state, shown: false }, cell));
    expect([...positionOf(state).numbers]).toEqual(
      visible.map((face) => (typeof face === 'number' ? face : -1)),
    );
  });
});

it('resumes a saved game exactly where it was', () => {
  holds(wildGame, ({ board, moves }) => {
    const played = new MinesSession(dealStandard(board), () => 0);
    for (const move of moves) if (!played.state.outcome) played.play(move);
    const stored = v.parse(SavedMinesSchema, JSON.parse(JSON.stringify(toSavedGame(played.progress))));
    const resumed = new MinesSession(dealStandard(board), () => 0);
    resumed.resume(fromSavedGame(stored));
    expect([resumed.state, resumed.assisted]).toEqual([played.state, played.assisted]);
  });
});
