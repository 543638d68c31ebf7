import { open, type FileHandle } from 'node:fs/promises';
import { checkedSize } from './files';

export const NEWLINE = 0x0a;
const BLOCK_BYTES = 64 * 1024;

/** Whole lines of a file. A line past the limit comes in pieces. */
export interface Block {
  readonly offset: number;
  readonly bytes: Buffer;
}

/** `length` is in bytes, without the newline. */
export interface Place {
  readonly offset: number;
  readonly length: number;
}

export interface Limits {
  readonly fileKiB: number;
  readonly lineKiB: number;
}

export async function readRange(file: FileHandle, from: number, to: number): Promise<Buffer> {
  const bytes = Buffer.alloc(Math.max(0, to - from));
  const { bytesRead } = await file.read(bytes, 0, bytes.length, from);
  return bytes.subarray(0, bytesRead);
}

/** The lines that are not empty. */
export function* linesOf({ offset, bytes }: Block): Generator<Place & { readonly text: string }> {
  for (let from = 0; from < bytes.length;) {
    const newline = bytes.indexOf(NEWLINE, from);
    const end = newline < 0 ? bytes.length : newline;
    if (end > from)
      yield { offset: offset + from, length: end - from, text: bytes.toString('utf8', from, end) };
    from = end + 1;
  }
}

/** A file of lines as long as it was when it was opened, read a block at a time. A missing file is an empty one. */
export class LineFile {
  readonly size: number;
  readonly #file: FileHandle | undefined;
  readonly #longestLine: number;

  private constructor(file: FileHandle | undefined, size: number, longestLine: number) {
    this.size = size;
    this.#file = file;
    this.#longestLine = longestLine;
  }

  static empty(): LineFile {
    return new LineFile(undefined, 0, 0);
  }

  static async open(path: string, { fileKiB, lineKiB }: Limits): Promise<LineFile> {
    const size = checkedSize(path, fileKiB);
    return size ? new LineFile(await open(path), size, lineKiB * 1024) : LineFile.empty();
  }

  async close(): Promise<void> {
    await this.#file?.close();
  }

  async read(from: number, to: number): Promise<Buffer> {
    return this.#file ? readRange(this.#file, from, Math.min(to, this.size)) : Buffer.alloc(0);
  }

  /** `from` is the start of a line. */
  async *forwards(from: number): AsyncGenerator<Block> {
    for (let offset = from, span = BLOCK_BYTES; offset < this.size;) {
      const end = Math.min(offset + span, this.size);
      const bytes = await this.read(offset, end);
      const length = end === this.size ? end - offset : bytes.lastIndexOf(NEWLINE) + 1;
      if (length === 0 && span < this.#longestLine) {
        span *= 2;
        continue;
      }
      yield { offset, bytes: bytes.subarray(0, length || span) };
      offset += length || span;
      if (length > 0) span = BLOCK_BYTES;
    }
  }

  /** The last block comes first. `from` and `to` are between lines. */
  async *backwards(from = 0, to = this.size): AsyncGenerator<Block> {
    for (let end = to, span = BLOCK_BYTES; end > from;) {
      const start = Math.max(from, end - span - 1);
      const bytes = await this.read(start, end);
      const cut = start === from ? 0 : bytes.subarray(0, -1).indexOf(NEWLINE) + 1;
      if (cut === 0 && start > from && span < this.#longestLine) {
        span *= 2;
        continue;
      }
      yield { offset: start + cut, bytes: bytes.subarray(cut) };
      end = start + cut;
      if (cut > 0) span = BLOCK_BYTES;
    }
  }
}
