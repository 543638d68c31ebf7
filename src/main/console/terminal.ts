import { createInterface, type Interface } from 'node:readline';

/** Lines in and text out, over any pair of streams. When either of them ends, so does the input. */
export class Terminal {
  readonly usesColour: boolean;
  readonly #input: NodeJS.ReadableStream;
  readonly #output: NodeJS.WritableStream;
  readonly #reader: Interface;
  readonly #lines: AsyncIterator<string>;
  #written: Promise<void> = Promise.resolve();
  #outputIsGone = false;
  #stopWaiting: (() => void) | undefined;

  constructor(input: NodeJS.ReadableStream, output: NodeJS.WritableStream) {
    this.#input = input;
    this.#output = output;
    this.usesColour = 'isTTY' in output && output.isTTY === true && !process.env.NO_COLOR;
    this.#reader = createInterface({ input, crlfDelay: Infinity });
    // The iterator keeps the lines that arrive before they are asked for.
    this.#lines = this.#reader[Symbol.asyncIterator]();
    input.on('close', this.#endInput);
    output.on('error', this.#loseOutput).on('close', this.#loseOutput);
    if (!input.readable) this.#endInput();
  }

  say(...lines: string[]): void {
    if (this.#outputIsGone) return;
    const text = lines.map((line) => `${line}\n`).join('');
    this.#written = new Promise((resolve) => {
      this.#stopWaiting = resolve;
      this.#output.write(text, (error) => {
        if (error) this.#loseOutput();
        resolve();
      });
    });
  }

  warn(message: string | undefined): void {
    if (message) process.stderr.write(`${message}\n`);
  }

  /** The next line without the spaces around it, or undefined when the game is to end. */
  async read(): Promise<string | undefined> {
    await this.#drained();
    try {
      const next = await this.#lines.next();
      return next.done || this.#outputIsGone ? undefined : next.value.trim();
    } catch (error) {
      this.warn(`The input could not be read: ${String(error)}`);
      return undefined;
    }
  }

  async close(): Promise<void> {
    this.#endInput();
    await this.#drained();
    this.#input.off('close', this.#endInput);
    // A stream that has failed may still have its error to deliver, which must find a listener.
    if (!this.#outputIsGone) this.#output.off('error', this.#loseOutput).off('close', this.#loseOutput);
  }

  /**
   * Waiting for a pipe lets a closed one be noticed, and keeps endless input from piling up output.
   * A stream within this process is not waited for: its owner may read it only after the game.
   */
  async #drained(): Promise<void> {
    if (this.#output === process.stdout) await this.#written;
  }

  readonly #endInput = (): void => {
    this.#reader.close();
  };

  readonly #loseOutput = (): void => {
    this.#outputIsGone = true;
    this.#stopWaiting?.();
    this.#endInput();
  };
}
