import { momentAfter, type MinesRecord } from '../record';
import type { MinesState } from '../rules';
import { writeMbf } from './mbf';
import { writeMineFile } from './mine-file';
import { writeRecordFile } from './record-file';
import { writeRawvf } from './write-rawvf';

export interface ExportFormat {
  readonly label: string;
  readonly extension: string;
  /** Text is to be saved as UTF-8. `ourPlayer` is put down for a game that was played here. */
  write(record: MinesRecord, ourPlayer?: string): string | Uint8Array;
}

/** All but `position` give the bombs away. */
export const EXPORT_FORMATS = {
  kaboom: { label: 'Kaboom game', extension: 'kaboom', write: writeRecordFile },
  rawvf: { label: 'Replay for other programs', extension: 'rawvf', write: writeRawvf },
  mbf: { label: 'Board', extension: 'mbf', write: (record) => writeMbf(lastState(record).deal) },
  mine: {
    label: 'Position with its bombs',
    extension: 'mine',
    write: (record) => writeMineFile(lastState(record), true),
  },
  position: {
    label: 'Position',
    extension: 'mine',
    write: (record) => writeMineFile(lastState(record), false),
  },
} satisfies Record<string, ExportFormat>;

function lastState(record: MinesRecord): MinesState {
  const { end, state } = momentAfter(record);
  return end?.state ?? state;
}
