import { headingOf, MAX_ANGLE } from './aim';
import type { Point } from './geometry';

/** How far a magnet's pull is felt, in field units. */
const MAGNET_REACH = 5;

const STRENGTH = 0.4;
const FLATTEST = headingOf(MAX_ANGLE);

/**
 * A shot's heading after magnets have pulled on it for `length` of its path. They turn it without
 * changing its speed, and never flatter than the cannon can aim: it keeps climbing, so it has to land.
 */
export function pulledHeading(heading: Point, at: Point, magnets: readonly Point[], length: number): Point {
  let { x, y } = heading;
  for (const magnet of magnets) {
    const dx = magnet.x - at.x;
    const dy = magnet.y - at.y;
    const squared = dx * dx + dy * dy;
    if (squared >= MAGNET_REACH ** 2) continue;
    // An inverse square, lowered so that it fades to nothing at the edge of its reach.
    const pull = STRENGTH * (1 / squared - 1 / MAGNET_REACH ** 2);
    const scale = (pull * length) / Math.sqrt(squared);
    x += dx * scale;
    y += dy * scale;
  }
  if (x === heading.x && y === heading.y) return heading;
  const size = Math.sqrt(x * x + y * y);
  if (y / size > FLATTEST.y) return { x: x < 0 ? -FLATTEST.x : FLATTEST.x, y: FLATTEST.y };
  return { x: x / size, y: y / size };
}
