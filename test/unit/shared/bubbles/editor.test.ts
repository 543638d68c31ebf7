import { expect, it } from 'vitest';
import {
  beginStroke,
  clickCell,
  endStroke,
  extendStroke,
  hasUnsavedWork,
  markSaved,
  openEditor,
  redo,
  reset,
  selectTool,
  undo,
} from '../../../../src/shared/bubbles/editor';
import { EMPTY_FIELD, looseCells } from '../../../../src/shared/bubbles/field';
import { cellAt } from '../../../../src/shared/bubbles/geometry';
import { ENERGIES } from '../../../../src/shared/bubbles/kinds';
import { fieldOf } from './pictures';

it('paints the selected bubble over whatever is there', () => {
  const editor = selectTool(openEditor(fieldOf('F')), 'bomb');
  expect(clickCell(clickCell(editor, 0), 2).field).toEqual(fieldOf('@ . @'));
});

it('erases without changing the selection', () => {
  expect(clickCell(openEditor(fieldOf('F W')), 1, 'eraser')).toMatchObject({
    field: fieldOf('F'),
    tool: 'fire',
  });
});

it('cycles an energy bubble through every type with repeated clicks', () => {
  let editor = openEditor();
  for (const energy of [...ENERGIES, 'fire']) {
    editor = clickCell(editor, 0);
    expect([editor.field[0], editor.tool]).toEqual([energy, energy]);
  }
});

it('does not cycle at the start of a drag', () => {
  expect(endStroke(extendStroke(beginStroke(openEditor(fieldOf('F')), 0), 1)).field).toEqual(fieldOf('F F'));
});

it('paints the cells that a fast drag skips, and undoes the drag in one step', () => {
  const editor = endStroke(extendStroke(extendStroke(beginStroke(openEditor(), 0), 1), 5));
  expect(editor.field).toEqual(fieldOf('F F F F F F'));
  expect(undo(editor).field).toEqual(EMPTY_FIELD);
  expect(redo(undo(editor)).field).toEqual(editor.field);
});

it('paints nothing when the pointer moves without a press', () => {
  expect(extendStroke(openEditor(), 3).field).toEqual(EMPTY_FIELD);
});

it('turns a long press into a single erasing step', () => {
  const editor = endStroke(beginStroke(beginStroke(openEditor(fieldOf('W W')), 1), 1, 'eraser'));
  expect(editor).toMatchObject({ field: fieldOf('W'), past: [fieldOf('W W')] });
});

it('leaves nothing to undo after a change that changes nothing', () => {
  expect(clickCell(openEditor(), 0, 'eraser').past).toEqual([]);
  expect(reset(openEditor()).past).toEqual([]);
  expect(redo(undo(openEditor()))).toEqual(openEditor());
});

it('does not paint below the danger line', () => {
  expect(clickCell(openEditor(), cellAt(14, 0)).field).toEqual(EMPTY_FIELD);
});

it('forgets what could be redone after a new change', () => {
  expect(redo(clickCell(undo(clickCell(openEditor(), 0)), 1)).field).toEqual(fieldOf('. F'));
});

it('undoes a stroke that is still in progress', () => {
  expect(endStroke(undo(beginStroke(openEditor(), 0))).field).toEqual(EMPTY_FIELD);
});

it('resets to an empty field, and can take that back', () => {
  const editor = reset(openEditor(fieldOf('F W')));
  expect([editor.field, undo(editor).field]).toEqual([EMPTY_FIELD, fieldOf('F W')]);
});

it('has unsaved work exactly while the field differs from the saved one', () => {
  const changed = clickCell(openEditor(), 0);
  const saved = markSaved(changed, changed.field);
  expect([changed, undo(changed), saved, undo(saved)].map(hasUnsavedWork)).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

it('keeps bubbles that hang from nothing, to be marked', () => {
  expect(looseCells(clickCell(openEditor(fieldOf('F')), cellAt(3, 3)).field)).toEqual([cellAt(3, 3)]);
});

it('paints no line between where a drag left the field and where it came back', () => {
  const { field } = endStroke([1, undefined, 5, 7].reduce(extendStroke, beginStroke(openEditor(), 0)));
  expect(field).toEqual(fieldOf('F F . . . F F F'));
});
