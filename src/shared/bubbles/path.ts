import { canFireAt, headingOf } from './aim';
import { cellsHolding, type Field } from './field';
import {
  CANNON,
  centreOf,
  distanceBetween,
  FIELD_HEIGHT,
  FIELD_WIDTH,
  nearestCell,
  neighbours,
  type Point,
  pointBetween,
  RADIUS,
} from './geometry';
import { pulledHeading } from './magnets';

export interface Path {
  /** The shot's centre at the cannon, at every change of heading, and where it stops. */
  readonly points: readonly Point[];
  readonly length: number;
  /** The cell that the shot takes. */
  readonly cell: number;
}

/** Field units a millisecond. */
export const SHOT_SPEED = FIELD_HEIGHT / 350;

/** How near centres come before a shot stops. Less than 1, so that a gap that looks passable is. */
export const CONTACT_DISTANCE = 0.8;

/** Short enough that within one step a shot can only reach the neighbours of its nearest cell. */
const STEP = 0.2;
/** Two touches this close together happen at once, whatever rounding says. */
const AT_ONCE = 1e-9;

/** The whole flight of a shot fired at an angle that the cannon allows. */
export function tracePath(field: Field, angle: number): Path {
  if (!canFireAt(angle)) throw new RangeError(`The cannon cannot fire at ${angle}°.`);
  const magnets = cellsHolding(field, 'magnet').map(centreOf);
  const points = [CANNON];
  let at = CANNON;
  let heading = headingOf(angle);
  let length = 0;
  for (;;) {
    const toWall = distanceToWall(at, heading);
    const toStop = distanceToStop(field, at, heading);
    const step = Math.min(STEP, toWall, toStop);
    at = { x: at.x + heading.x * step, y: at.y + heading.y * step };
    length += step;
    // No bubble is nearer than the contact distance, so the nearest cell is empty and touches what was hit.
    if (toStop <= step + AT_ONCE) return { points: [...points, at], length, cell: nearestCell(at) };

    const next =
      step === toWall ? { x: -heading.x, y: heading.y } : pulledHeading(heading, at, magnets, step);
    if (next !== heading) points.push(at);
    heading = next;
  }
}

export function flightTime(path: Path): number {
  return path.length / SHOT_SPEED;
}

/** Where the shot is after `distance` of its path. Past the end, it is at the end. */
export function pointAlong({ points }: Path, distance: number): Point {
  let left = distance;
  let from = CANNON;
  for (const to of points.slice(1)) {
    const leg = distanceBetween(from, to);
    if (left < leg) return pointBetween(from, to, left / leg);
    left -= leg;
    from = to;
  }
  return from;
}

function distanceToWall(at: Point, heading: Point): number {
  if (heading.x === 0) return Infinity;
  const wall = heading.x < 0 ? RADIUS : FIELD_WIDTH - RADIUS;
  return (wall - at.x) / heading.x;
}

/** How far ahead the ceiling or a nearby bubble stops the shot. */
function distanceToStop(field: Field, at: Point, heading: Point): number {
  let nearest = (RADIUS - at.y) / heading.y;
  for (const cell of neighbours(nearestCell(at))) {
    if (field[cell]) nearest = Math.min(nearest, distanceToBubble(centreOf(cell), at, heading));
  }
  return nearest;
}

function distanceToBubble(centre: Point, at: Point, heading: Point): number {
  const dx = centre.x - at.x;
  const dy = centre.y - at.y;
  const ahead = dx * heading.x + dy * heading.y;
  const aside = dx * heading.y - dy * heading.x;
  if (ahead < 0 || Math.abs(aside) > CONTACT_DISTANCE) return Infinity;
  return ahead - Math.sqrt(CONTACT_DISTANCE ** 2 - aside ** 2);
}
