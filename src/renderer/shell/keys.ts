/**
 * The key as games match it: `event.key`, but a letter is always a small Latin one.
 * On a layout without Latin letters, it is the letter that a US keyboard has in that place.
 */
export function pressedKey({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  const isOtherScript = /^[\p{L}\p{M}]+$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  // Greek has a semicolon where Q is, and Hebrew a slash and an apostrophe for Q and W.
  const isStandIn = ['KeyQ;', 'KeyQ/', "KeyW'"].includes(code + key);
  return (isOtherScript || isStandIn) && /^Key[A-Z]$/.test(code) ? code.slice(-1).toLowerCase() : key;
}

export type Direction = readonly [right: number, down: number];

/** Arrows and WASD. */
export const DIRECTIONS: Readonly<Record<string, Direction>> = {
  ArrowUp: [0, -1],
  w: [0, -1],
  ArrowLeft: [-1, 0],
  a: [-1, 0],
  ArrowDown: [0, 1],
  s: [0, 1],
  ArrowRight: [1, 0],
  d: [1, 0],
};

/** For a cursor on a grid, which Home and End take to the ends of its row. */
export const CURSOR_DIRECTIONS: typeof DIRECTIONS = {
  ...DIRECTIONS,
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

export function isActivation(key: string): boolean {
  return key === 'Enter' || key === ' ';
}

/** Whether the focused control has its own use for this key. */
export function belongsToControl(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  if (target instanceof HTMLButtonElement) return isActivation(event.key);
  return target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
}
