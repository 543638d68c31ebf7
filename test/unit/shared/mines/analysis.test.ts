import { expect, it } from 'vitest';
import { Analysis } from '../../../../src/shared/mines/analysis';
import { positionOf } from '../../../../src/shared/mines/coach';
import { readMineFile, writeMineFile } from '../../../../src/shared/mines/formats/mine-file';

it('shows the coach the position as it was given, in which only flags change', () => {
  const { position, flags } = readMineFile('4x2x3\n02FH\n02HH', 'name');
  const analysis = new Analysis(position, flags);
  analysis.add({ kind: 'open', cell: 3 });
  analysis.add({ kind: 'flag', cell: 6 });
  expect(positionOf(analysis.state)).toEqual(position);
  expect(writeMineFile(analysis.state, false)).toBe('4x2x3\n02FH\n02FH\n');
});
