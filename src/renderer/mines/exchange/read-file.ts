import type { NamedFile } from '../../../shared/ipc';
import { sizeFault } from '../../../shared/mines/formats/limits';
import { ask } from '../../shell/bridge';
import { fileWorker } from './file-client';
import type { Reading } from './file-worker';

/** A dropped file brings its own right to be read. Any other is read by the main process. */
export type FileSource = File | NamedFile;

interface Content {
  readonly content: Uint8Array | string;
  readonly modified: number;
}

export async function readFile(source: FileSource): Promise<Reading> {
  const found = await (source instanceof File ? droppedContent(source) : namedContent(source));
  if (typeof found === 'string') return { type: 'refused', reason: found };
  const modified = Math.floor(found.modified);
  const utcOffset = -new Date(modified).getTimezoneOffset();
  return fileWorker.run('read', found.content, source.name, { modified, utcOffset }).catch((error: unknown) => ({
    type: 'refused',
    reason: `The reading failed: ${String(error)}`,
  }));
}

async function namedContent({ ticket }: NamedFile): Promise<Content | string> {
  const reply = await ask('readNamedFile', ticket);
  return typeof reply === 'string' ? reply : { content: reply.base64, modified: reply.modified };
}

async function droppedContent(file: File): Promise<Content | string> {
  // A folder may seem empty, so that is left to be found by reading.
  const fault = file.size > 0 ? sizeFault(file.size) : undefined;
  if (fault) return fault;
  return file.arrayBuffer().then(
    (buffer) => ({ content: new Uint8Array(buffer), modified: file.lastModified }),
    () => 'It could not be read. It may be a folder, or have been moved.',
  );
}
