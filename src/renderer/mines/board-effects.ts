import { placeOf, type Size } from '../../shared/mines/grid';

/** Fewer cells than this just open. */
const SMALLEST_RIPPLE = 4;
/** Drawing a larger one would take longer than the frame that it belongs to. */
const LARGEST_RIPPLE = 1500;
const SPARKLES = 22;

/**
 * Lays one shape over the cells that a flood has opened, and wipes it away from `origin` outwards.
 * The cells beneath are open already, and animating each of them would cost more than the click.
 */
export function ripple(layer: HTMLElement, size: Size, origin: number, opened: readonly number[]): void {
  if (opened.length < SMALLEST_RIPPLE || opened.length > LARGEST_RIPPLE) return;
  const from = placeOf(size, origin);
  const cells = (count: number): string => `calc(${count} * var(--cell))`;
  const places = opened.map((cell) => placeOf(size, cell));
  const reach = Math.max(
    ...places.map(({ row, column }) => Math.hypot(row - from.row, column - from.column)),
  );

  const shape = document.createElement('div');
  shape.className = 'ripple';
  shape.style.inset = '0';
  shape.style.clipPath = outline(size, opened);
  shape.style.setProperty('--origin', `${cells(from.column + 0.5)} ${cells(from.row + 0.5)}`);
  playOnce(
    layer,
    shape,
    { '--ripple': [cells(-0.5), cells(reach + 1)] },
    { duration: Math.min(320, 90 + 22 * reach) },
  );
}

export function shake(frame: HTMLElement): void {
  frame.animate({ translate: ['0', '-8px 3px', '7px -3px', '-5px -2px', '3px 2px', '0'] }, 320);
}

export function sparkle(layer: HTMLElement): void {
  for (let index = 0; index < SPARKLES; index++) {
    const star = document.createElement('div');
    star.className = 'sparkle';
    star.style.left = `${5 + Math.random() * 85}%`;
    star.style.top = `${5 + Math.random() * 85}%`;
    playOnce(
      layer,
      star,
      { scale: [0, 0.6 + Math.random(), 0], rotate: ['0deg', '120deg'] },
      { duration: 600, delay: index * 30 },
    );
  }
}

/** A clip path around `cells`, which are in reading order, with one rectangle for each run in a row. */
function outline(size: Size, cells: readonly number[]): string {
  const x = (column: number): string => `${(100 * column) / size.width}%`;
  const y = (row: number): string => `${(100 * row) / size.height}%`;
  const corners = cells.flatMap((cell, index) => {
    const { row, column } = placeOf(size, cell);
    const startsRun = column === 0 || cells[index - 1] !== cell - 1;
    const endsRun = column === size.width - 1 || cells[index + 1] !== cell + 1;
    return [
      ...(startsRun ? [`move to ${x(column)} ${y(row + 1)}, vline to ${y(row)}`] : []),
      ...(endsRun ? [`hline to ${x(column + 1)}, vline to ${y(row + 1)}, close`] : []),
    ];
  });
  return `shape(from 0 0, ${corners.join()})`;
}

function playOnce(
  layer: HTMLElement,
  element: HTMLElement,
  keyframes: PropertyIndexedKeyframes,
  options: KeyframeAnimationOptions,
): void {
  layer.append(element);
  element.animate(keyframes, { easing: 'ease-out', ...options }).onfinish = () => element.remove();
}
