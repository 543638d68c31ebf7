import { countOf } from '../../shared/words';

const MOST_SHOWN = 8;

/** The warnings about one file: the first few in full, and the rest as a count. */
export class Warnings {
  readonly #file: string;
  readonly #shown: string[] = [];
  #more = 0;

  constructor(file: string, warnings: readonly string[] = []) {
    this.#file = file;
    for (const warning of warnings) this.add(warning);
  }

  add(warning: string): void {
    if (this.#shown.length < MOST_SHOWN) this.#shown.push(warning);
    else this.#more++;
  }

  list(): string[] {
    const rest = `${this.#file}: and ${countOf(this.#more, 'more problem')}.`;
    return this.#more > 0 ? [...this.#shown, rest] : [...this.#shown];
  }
}
