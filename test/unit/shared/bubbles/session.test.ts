import { expect, it } from 'vitest';
import { dealOf } from '../../../../src/shared/bubbles/game';
import { BubblesSession } from '../../../../src/shared/bubbles/session';
import { restoreDeal } from '../../../../src/shared/bubbles/stored';
import { fieldOf } from './pictures';

const ONE_SHOT_WINS = '. . . . . F F';

function start(picture: string) {
  let time = 0;
  const session = new BubblesSession({ deal: dealOf({ name: 'Test', field: fieldOf(picture) }) }, () => time);
  session.halt(false);
  const newsAfter = (milliseconds: number) => {
    time += milliseconds;
    return session.takeNews().map(({ type }) => type);
  };
  return { session, newsAfter };
}

it('tells of each second, each landing and the end, once', () => {
  const { session, newsAfter } = start(ONE_SHOT_WINS);
  expect(newsAfter(1000)).toEqual(['second']);
  session.shoot(0);
  expect(newsAfter(session.untilNextChange - 1)).toEqual([]);
  expect(newsAfter(1)).toEqual(['landed', 'ended']);
  expect(newsAfter(5000)).toEqual([]);
});

it('holds a shot in the air while it is halted', () => {
  const { session, newsAfter } = start(ONE_SHOT_WINS);
  session.shoot(0);
  session.halt(true);
  expect(newsAfter(500_000)).toEqual([]);
  expect(session.points).toBe(0);
});

it('keeps the time and the score of the end, while its clock runs on for the animation', () => {
  const { session, newsAfter } = start(ONE_SHOT_WINS);
  session.shoot(0);
  newsAfter(400);
  const score = session.toScore();
  session.halt(true);
  newsAfter(5000);
  expect(session.now).toBe(5400);
  expect(session.toScore()).toEqual(score);
  expect(score).toMatchObject({ points: 30 + 120 * 50, assisted: false });
});

it('never lands a shot that time runs out on', () => {
  const { session, newsAfter } = start(ONE_SHOT_WINS);
  newsAfter(119_900);
  session.shoot(0);
  expect(newsAfter(1000)).toEqual(['ended']);
  expect(session.outcome?.result).toBe('out-of-time');
});

it('says why it does not fire', () => {
  const { session } = start('F W');
  expect([81, 0, 0].map((angle) => session.shoot(angle))).toEqual(['too-low', undefined, 'reloading']);
});

it('resumes in mid-flight from what it saved', () => {
  const { session, newsAfter } = start('F W G');
  session.assist('peek');
  session.shoot(-12.345);
  newsAfter(100);
  const saved = JSON.parse(JSON.stringify(session.toSaved()));
  const resumed = new BubblesSession({ ...saved, deal: restoreDeal(saved) }, () => 0);
  expect(resumed.game).toEqual(session.game);
  expect(resumed.untilNextChange).toBe(session.untilNextChange);
  expect(saved.assisted).toBe(true);
});
