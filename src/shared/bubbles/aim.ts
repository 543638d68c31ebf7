import { CANNON, type Point } from './geometry';

/** Angles are in degrees from straight up, positive to the right. */
export const MAX_ANGLE = 80;

const DEGREE = Math.PI / 180;

export function canFireAt(angle: number): boolean {
  return Math.abs(angle) <= MAX_ANGLE;
}

/** The angle from the cannon to a point, from −180 to 180. */
export function angleTowards({ x, y }: Point): number {
  return Math.atan2(x - CANNON.x, CANNON.y - y) / DEGREE;
}

/** The vector of length 1 that points along an angle. */
export function headingOf(angle: number): Point {
  return { x: Math.sin(angle * DEGREE), y: -Math.cos(angle * DEGREE) };
}
