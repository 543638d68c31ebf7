import { describe, expect, it } from 'vitest';
import { dealStandard, type Deal } from '../../../../src/shared/mines/deal';
import { MinesSession } from '../../../../src/shared/mines/session';
import { BOARD_7 } from '../../../support/scores';
import { dealOf, layoutOf, movesOf, seen } from './games';

const LEVEL = { method: 'level', width: 10, height: 10, bombs: 10, number: 1 } as const;

function sit(deal: Deal = dealStandard(BOARD_7)) {
  let now = 5000;
  // Every reading is later than the last, as with a real clock.
  const session = new MinesSession(deal, () => (now += 0.01));
  const play = (words: string) => movesOf(session.board, words).forEach((move) => session.play(move));
  return { session, play, wait: (milliseconds: number) => (now += milliseconds) };
}

describe('the clock', () => {
  it.each(['a8', '.a3'])('starts with %s, and not before', (first) => {
    const { session, play, wait } = sit();
    wait(9000);
    play(first);
    wait(1500);
    expect(session.milliseconds).toBe(1500);
  });

  it('stops at the end', () => {
    const { session, play, wait } = sit();
    play('a8 h1');
    wait(2000);
    play('h8');
    wait(9000);
    play('a1');
    expect(session.milliseconds).toBe(2000);
  });

  it('gives a win on the first click no time, unless a flag came first', () => {
    for (const [before, expected] of [
      ['peek cheat', 0],
      ['.a1', 3000],
    ] as const) {
      const { session, play, wait } = sit(dealOf('*.', '**'));
      play(before);
      wait(3000);
      play('a2');
      expect([session.state.outcome, session.milliseconds]).toEqual(['won', expected]);
    }
  });

  it('leaves out the time for which it was halted', () => {
    const { session, play, wait } = sit();
    play('a8');
    wait(1000);
    session.halt(true);
    wait(60_000);
    session.halt(false);
    wait(500);
    expect(session.milliseconds).toBe(1500);
  });
});

describe('Restart', () => {
  it('sets moves, flags and clock to zero, and returns from Cheat to the real layout', () => {
    const { session, play, wait } = sit();
    play('a8 .a3 cheat');
    wait(1000);
    session.restart();
    wait(1000);
    expect([session.state.moves, session.state.flags, session.milliseconds]).toEqual([0, 0, 0]);
    play('a3');
    expect(session.state.outcome).toBe('lost');
  });

  it("keeps a level's bombs where the first click moved them", () => {
    const { session, play } = sit(dealStandard(LEVEL));
    play('d4');
    const played = layoutOf(session.state.deal);
    session.restart();
    play('c7');
    expect([session.state.outcome, layoutOf(session.state.deal)]).toEqual(['lost', played]);
    expect(played).not.toEqual(layoutOf(dealStandard(LEVEL)));
  });

  it.each([
    ['.a1', undefined],
    ['peek', 'lost'],
    ['cheat', 'lost'],
  ])('after %s, a first click on a bomb ends in %s', (words, outcome) => {
    const { session, play } = sit(dealStandard(LEVEL));
    play(words);
    session.restart();
    play('c7');
    expect(session.state.outcome).toBe(outcome);
  });
});

describe('a game is assisted', () => {
  it.each([
    ['a8 .a3', false, false],
    ['cheat', true, false],
    ['peek', true, true],
    ['a3', true, true],
    ['cheat a1', true, false],
  ])('after %s: %s, and after a Restart: %s', (words, now, later) => {
    const { session, play } = sit();
    play(words);
    expect(session.assisted).toBe(now);
    session.restart();
    expect(session.assisted).toBe(later);
  });

  it('on coming back to a board that was shown, but not on another', () => {
    const { session, play } = sit();
    play('peek');
    session.begin(dealStandard({ ...BOARD_7, number: 8 }));
    expect(session.assisted).toBe(false);
    session.begin(dealStandard(BOARD_7));
    expect(session.assisted).toBe(true);
  });

  it('by the coach, for that game only', () => {
    const { session } = sit();
    session.useCoach();
    expect(session.assisted).toBe(true);
    session.restart();
    expect(session.assisted).toBe(false);
  });
});

it('takes back the fatal move, whatever was clicked after it, and runs the clock on', () => {
  const { session, play, wait } = sit();
  play('a8 .c4');
  const before = seen(session.state);
  wait(1000);
  play('a3 h1 h8');
  wait(5000);
  session.takeBack();
  wait(500);
  expect([seen(session.state), session.state.moves, session.milliseconds, session.assisted]).toEqual([
    before,
    1,
    1500,
    true,
  ]);
});
