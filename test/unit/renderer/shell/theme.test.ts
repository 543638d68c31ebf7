import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

// axe cannot see into a canvas, so the board's colours are checked here.
const css = readFileSync('src/renderer/shell/theme.css', 'utf8');

function coloursOf(selector: string): Record<string, string> {
  const block = css.slice(css.indexOf(`${selector} {`)).split('}')[0];
  return Object.fromEntries(
    [...block.matchAll(/--([\w-]+): #(\w{6});/g)].map(([, name, hex]) => [name, hex]),
  );
}

/** WCAG's relative luminance. */
function luminance(hex: string): number {
  const [red, green, blue] = [...Buffer.from(hex, 'hex')]
    .map((byte) => byte / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(a: string, b: string): number {
  const [darker, lighter] = [luminance(a), luminance(b)].sort((x, y) => x - y);
  return (lighter + 0.05) / (darker + 0.05);
}

const PAIRS = [
  ...[1, 2, 3, 4, 5, 6, 7, 8].flatMap((n) => [
    [`number-${n}`, 'ground'],
    [`number-${n}`, 'clue-ground'],
  ]),
  ...['safe', 'low', 'middle', 'high'].map((shade) => ['on-odds', `odds-${shade}`]),
  ['on-odds-bomb', 'odds-bomb'],
  ['on-board-frame', 'board-frame'],
];

it.each([':root', ":root[data-theme='dark']", ":root[data-theme='contrast']"])(
  'gives every figure on the board AA contrast in %s',
  (selector) => {
    const colours = { ...coloursOf(':root'), ...coloursOf(selector) };
    expect(PAIRS.filter(([ink, ground]) => contrast(colours[ink], colours[ground]) < 4.5)).toEqual([]);
  },
);
