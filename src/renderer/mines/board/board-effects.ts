import { placeOf, type Size } from '../../../shared/mines/grid';
import { clamp } from '../../../shared/numbers';
import type { BoardCanvas } from './board-canvas';

/** Fewer cells than this just open, and so do more: a huge flood should be seen at once. */
const SMALLEST_RIPPLE = 4;
const LARGEST_RIPPLE = 1500;
const MILLISECONDS_PER_CELL = 18;
const LONGEST_SPREAD_MILLISECONDS = 160;
const SHRINK_MILLISECONDS = 110;
const SPARKLES = 22;

/** Shrinks the tiles of a flood away, from `origin` outwards. The cells beneath are open, and can be played, already. */
export function ripple(canvas: BoardCanvas, size: Size, origin: number, opened: readonly number[]): void {
  if (opened.length < SMALLEST_RIPPLE || opened.length > LARGEST_RIPPLE) return;
  const from = placeOf(size, origin);
  const waves = opened.map((cell) => {
    const { row, column } = placeOf(size, cell);
    return { cell, distance: Math.hypot(row - from.row, column - from.column) };
  });
  const reach = Math.max(...waves.map(({ distance }) => distance));
  const pace = Math.min(MILLISECONDS_PER_CELL, LONGEST_SPREAD_MILLISECONDS / reach);
  // The nearest tiles have a head start, so that the click shows in the very first frame.
  const start = performance.now() - SHRINK_MILLISECONDS / 2;

  const drawFrame = (): void => {
    const elapsed = performance.now() - start;
    for (const { cell, distance } of waves) {
      const share = clamp(1 - (elapsed - distance * pace) / SHRINK_MILLISECONDS, 0, 1);
      if (canvas.setLid(cell, share)) canvas.repaint(cell);
    }
    if (elapsed <= reach * pace + SHRINK_MILLISECONDS) requestAnimationFrame(drawFrame);
  };
  for (const cell of opened) canvas.setLid(cell, 1);
  requestAnimationFrame(drawFrame);
}

export function shake(frame: HTMLElement): void {
  frame.animate({ translate: ['0', '-8px 3px', '7px -3px', '-5px -2px', '3px 2px', '0'] }, 320);
}

export function sparkle(layer: HTMLElement): void {
  for (let index = 0; index < SPARKLES; index++) {
    const star = layer.appendChild(document.createElement('div'));
    star.style.left = `${5 + Math.random() * 85}%`;
    star.style.top = `${5 + Math.random() * 85}%`;
    const twinkle = { scale: [0, 0.6 + Math.random(), 0], rotate: ['0deg', '120deg'] };
    star.animate(twinkle, { duration: 600, delay: index * 30, easing: 'ease-out' }).onfinish = () =>
      star.remove();
  }
}
