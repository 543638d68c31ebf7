import { angleTowards, MAX_ANGLE } from '../../../shared/bubbles/aim';
import { distanceBetween, type Point } from '../../../shared/bubbles/geometry';
import { clamp } from '../../../shared/numbers';
import { isActivation, pressedKey, DIRECTIONS } from '../../shell/keys';

const LONGEST_CLICK_MILLISECONDS = 600;
/** A pointer that strays no further than this many pixels is held still. */
const STILL_PIXELS = 8;

/** A key turns the cannon by a step at once, and smoothly once it has been down for a moment. */
const HOLD_MILLISECONDS = 180;
const COARSE = { step: 2, degreesASecond: 75 };
const FINE = { step: 0.25, degreesASecond: 10 };

export interface CannonCallbacks {
  pointOf(event: MouseEvent): Point;
  turned(): void;
  /** The key that turned it has been let go. */
  aimedByKey(angle: number): void;
  fire(angle: number): void;
}

interface Press {
  readonly pointer: number;
  readonly from: Point;
  readonly at: number;
  dragged: boolean;
}

interface Turn {
  readonly code: string;
  readonly degreesASecond: number;
  readonly since: number;
}

/** Turns the pointer and the keys into an angle and shots. */
export class CannonControls {
  readonly #cannon: CannonCallbacks;
  #angle = 0;
  #press: Press | undefined;
  #turn: Turn | undefined;

  constructor(cannon: CannonCallbacks) {
    this.#cannon = cannon;
  }

  get angle(): number {
    if (!this.#turn) return this.#angle;
    const seconds = Math.max(0, performance.now() - this.#turn.since) / 1000;
    return withinReach(this.#angle + seconds * this.#turn.degreesASecond);
  }

  get isTurning(): boolean {
    return this.#turn !== undefined;
  }

  /** Forgets any button or key that is down. */
  readonly release = (): void => {
    this.#stopTurning();
    this.#press = undefined;
  };

  handleKey(event: KeyboardEvent): boolean {
    const { code, repeat, shiftKey } = event;
    const key = pressedKey(event);
    if (isActivation(key)) {
      if (!repeat) this.#cannon.fire(this.angle);
      return true;
    }
    const [direction = 0] = DIRECTIONS[key] ?? [];
    if (direction === 0) return false;
    const { step, degreesASecond } = shiftKey ? FINE : COARSE;
    this.#angle = withinReach(withinReach(this.angle) + (repeat ? 0 : direction * step));
    const since = performance.now() + (repeat ? 0 : HOLD_MILLISECONDS);
    this.#turn = { code, degreesASecond: direction * degreesASecond, since };
    this.#cannon.turned();
    return true;
  }

  readonly keyUp = ({ code }: KeyboardEvent): void => {
    if (code !== this.#turn?.code) return;
    this.#stopTurning();
    this.#cannon.aimedByKey(this.#angle);
  };

  readonly pointerDown = (event: PointerEvent): void => {
    if (event.button !== 0 || !event.isPrimary) return;
    if (event.currentTarget instanceof Element) event.currentTarget.setPointerCapture(event.pointerId);
    this.#press = { pointer: event.pointerId, from: placeOf(event), at: performance.now(), dragged: false };
    this.pointerMove(event);
  };

  readonly pointerMove = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    const press = this.#press;
    if (press) press.dragged ||= distanceBetween(press.from, placeOf(event)) > STILL_PIXELS;
    this.#turn = undefined;
    this.#angle = angleTowards(this.#cannon.pointOf(event));
    this.#cannon.turned();
  };

  readonly pointerUp = (event: PointerEvent): void => {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    this.pointerMove(event);
    this.#press = undefined;
    if (press.dragged || performance.now() - press.at <= LONGEST_CLICK_MILLISECONDS)
      this.#cannon.fire(this.#angle);
  };

  #stopTurning(): void {
    this.#angle = this.angle;
    this.#turn = undefined;
  }
}

function withinReach(angle: number): number {
  return clamp(angle, -MAX_ANGLE, MAX_ANGLE);
}

function placeOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}
