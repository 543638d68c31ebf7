import { writeFile } from 'atomically';
import type * as v from 'valibot';
import type { Failure } from '../../shared/ipc';
import { decodeText } from '../../shared/decode-text';
import { ATOMIC_WRITE, causeOf, readIfPresent, setAside } from './files';
import { readVersioned, writeVersioned } from './versioned';

/** A value kept in a JSON file that is replaced atomically. The value stays usable when the file is not. */
export class JsonFile<Value extends object> {
  readonly #path: string;
  #value: Value;
  #warning: string | undefined;
  /** The file on disk was not understood, and is still in the way. */
  #unreadable = false;
  #lastWrite: Promise<Failure> = Promise.resolve(undefined);
  #writeIsQueued = false;

  constructor(path: string, schema: v.GenericSchema<unknown, Value>, fallback: Value) {
    this.#path = path;
    this.#value = fallback;
    try {
      const bytes = readIfPresent(path);
      const reading = bytes && readVersioned(schema, decodeText(bytes));
      if (reading?.status === 'read') this.#value = reading.value;
      else if (reading) this.#refuse(reading.cause);
    } catch (error) {
      this.#refuse(causeOf(error));
    }
  }

  get value(): Value {
    return this.#value;
  }

  /** What went wrong on reading, told once. */
  takeWarnings(): string[] {
    const warnings = this.#warning ? [this.#warning] : [];
    this.#warning = undefined;
    return warnings;
  }

  /** Values that come faster than the disk takes them share a write, of the latest. */
  save(value: Value): Promise<Failure> {
    this.#value = value;
    if (!this.#writeIsQueued) this.#lastWrite = this.#lastWrite.then(() => this.#write());
    this.#writeIsQueued = true;
    return this.#lastWrite;
  }

  async settled(): Promise<void> {
    await this.#lastWrite;
  }

  async #write(): Promise<Failure> {
    this.#writeIsQueued = false;
    try {
      if (this.#unreadable) this.#setAside();
      await writeFile(this.#path, writeVersioned(this.#value, 2), ATOMIC_WRITE);
      return undefined;
    } catch (error) {
      return `${this.#path} could not be written: ${causeOf(error)}.`;
    }
  }

  #refuse(cause: string): void {
    this.#unreadable = true;
    const refusal = `${this.#path} could not be used: ${cause}.`;
    try {
      this.#warning = `${refusal} It is kept as ${this.#setAside()}.`;
    } catch {
      this.#warning = `${refusal} It is left as it is.`;
    }
  }

  #setAside(): string {
    const kept = setAside(this.#path, 'unreadable');
    this.#unreadable = false;
    return kept;
  }
}
