import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

// axe cannot see into a canvas, so the board's colours are checked here.
const css = readFileSync('src/renderer/shell/theme.css', 'utf8');

function coloursOf(selector: string): Record<string, string> {
  const start = css.indexOf(`\n${selector} {`);
  if (start < 0) throw new Error(`The theme has no ${selector}.`);
  const block = css.slice(start).split('}')[0];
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
  ...[1, 2, 3, 4, 5, 6, 7, 8].flatMap((n) => [[`number-${n}`, 'ground']]),
  ...['safe', 'low', 'middle', 'high'].map((shade) => ['on-odds', `odds-${shade}`]),
  ['on-odds-bomb', 'odds-bomb'],
  ['on-board-frame', 'board-frame'],
  ['on-tile-clear', 'tile-clear'],
  ['on-tile-wrong', 'tile-wrong'],
  ...['text', 'text-soft', 'danger'].flatMap((ink) =>
    ['panel', 'panel-sunken'].map((ground) => [ink, ground]),
  ),
  ['text', 'control-hover'],
];

const DARK = ":root[data-theme='dark']";
const CONTRAST = ":root[data-theme='contrast']";
const PLAIN = ":root[data-skin='plain']";

describe.each([
  ['light', []],
  ['dark', [DARK]],
  ['high contrast', [CONTRAST]],
  ['plain light', [PLAIN, `${PLAIN}[data-theme='light']`]],
  ['plain dark', [DARK, PLAIN, `${PLAIN}[data-theme='dark']`]],
  ['plain high contrast', [CONTRAST, PLAIN]],
])('the %s look', (_, selectors) => {
  const colours = Object.assign({}, ...[':root', ...selectors].map(coloursOf));
  const below = (least, pairs) => pairs.filter(([a, b]) => contrast(colours[a], colours[b]) < least);

  it('gives every figure and word AA contrast', () => {
    expect(below(4.5, PAIRS)).toEqual([]);
  });

  it('sets tiles apart from open ground without colour', () => {
    expect(below(3, [['tile', 'ground']])).toEqual([]);
    const seeThrough = ['clear', 'missed', 'wrong', 'exploded'].map((kind) => [`tile-${kind}`, 'ground']);
    expect(below(1.3, seeThrough)).toEqual([]);
  });
});

it('refuses a selector that the theme lacks', () => {
  expect(() => coloursOf(":root[data-theme='sepia']")).toThrow('no :root');
});
