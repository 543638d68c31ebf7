/** `0:07`, `125:04`: whole seconds, rounded down. */
export function formatTime(milliseconds: number): string {
  const seconds = wholeSeconds(milliseconds);
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** `0:07.25`. */
export function formatHundredths(milliseconds: number): string {
  return `${formatTime(milliseconds)}.${twoDigits(Math.floor(milliseconds / 10) % 100)}`;
}

export function wholeSeconds(milliseconds: number): number {
  return Math.floor(milliseconds / 1000);
}

function twoDigits(value: number): string {
  return String(value).padStart(2, '0');
}

/** Adds up differences of monotonic readings. It never counts ticks, which drift and get throttled. */
export class Stopwatch {
  readonly #now: () => number;
  #banked = 0;
  #since: number | undefined;

  constructor(now: () => number) {
    this.#now = now;
  }

  get milliseconds(): number {
    return Math.floor(this.#banked + this.#stretch());
  }

  get running(): boolean {
    return this.#since !== undefined;
  }

  set running(running: boolean) {
    if (running === this.running) return;
    this.#banked += this.#stretch();
    this.#since = running ? this.#now() : undefined;
  }

  /** Stops, and shows `milliseconds`. */
  reset(milliseconds = 0): void {
    this.#banked = milliseconds;
    this.#since = undefined;
  }

  #stretch(): number {
    return this.#since === undefined ? 0 : this.#now() - this.#since;
  }
}
