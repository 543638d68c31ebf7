import { expect, it } from 'vitest';
import { pressedKey } from '../../../../src/renderer/shell/keys';

it.each([
  ['Caps Lock', 'F', 'KeyF', 'f'],
  ['Russian', 'а', 'KeyF', 'f'],
  ['Greek', ';', 'KeyQ', 'q'],
  ['Hebrew', "'", 'KeyW', 'w'],
  ['Hindi', 'ि', 'KeyF', 'f'],
  ['French, by letter and not by place', 'a', 'KeyQ', 'a'],
  ['Dvorak, whose punctuation stands on letter keys', ',', 'KeyW', ','],
  ['any layout', 'ArrowUp', 'ArrowUp', 'ArrowUp'],
])('reads a key under %s', (_, key, code, expected) => {
  expect(pressedKey({ key, code })).toBe(expected);
});
