import { expect, it } from 'vitest';
import { pressedKeys } from '../../../../src/renderer/shell/pressed-keys';

const press = (key: string, code: string, held = '') => ({
  key,
  code,
  ctrlKey: held.includes('ctrl'),
  metaKey: held.includes('cmd'),
  altKey: held.includes('alt'),
  shiftKey: held.includes('shift'),
  getModifierState: () => held.includes('graph'),
});

it.each([
  ['Caps Lock', press('F', 'KeyF'), ['F']],
  ['Russian', press('а', 'KeyF'), ['А', 'F']],
  ['Greek', press(';', 'KeyQ'), [';', 'Q']],
  ['Hebrew', press("'", 'KeyW'), ["'", 'W']],
  ['Hindi', press('ि', 'KeyF'), ['ि', 'F']],
  ['French, by letter and not by place', press('a', 'KeyQ'), ['A']],
  ['French, with a sign on a digit', press('-', 'Digit6', 'ctrl'), ['Ctrl+-', 'Ctrl+6']],
  ['Dvorak, whose punctuation stands on letter keys', press(',', 'KeyW'), [',']],
  ['any layout', press('ArrowUp', 'ArrowUp'), ['Up']],
  ['Shift, in play', press('D', 'KeyD', 'shift'), ['Shift+D', 'D']],
  ['Shift, in a command', press('S', 'KeyS', 'ctrl shift'), ['Ctrl+Shift+S']],
  ['Shift, to type a sign', press('+', 'Equal', 'ctrl shift'), ['Ctrl+Shift++', 'Ctrl+Shift+=', 'Ctrl++']],
  ['the number pad', press('-', 'NumpadSubtract', 'ctrl'), ['Ctrl+Num -', 'Ctrl+-']],
  ['AltGr on Windows', press('@', 'KeyQ', 'ctrl alt graph'), ['@']],
  ['Option on a Mac', press('ƒ', 'KeyF', 'alt'), ['Alt+Ƒ', 'Alt+F']],
])('reads a key under %s', (_, event, expected) => {
  expect(pressedKeys(event)).toEqual(expected);
});
