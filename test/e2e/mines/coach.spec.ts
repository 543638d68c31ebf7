import { hardPosition } from '../../unit/shared/mines/solver/hard-position';
import { expect, test } from '../fixtures';
import { cellsDrawnIn, expectCell, expectCounts, writeUnfinished } from './steps';

test('hints alone clear a no-guess board, chosen with no [Deal] in the file', async ({ launch }) => {
  const app = await launch({ preferences: '[Board Size]\nonly = 6' });
  await app.command('difficulty');
  await app.dialog().getByRole('radio', { name: 'no guessing' }).check();
  await app.dialog().getByRole('button', { name: 'custom' }).click();
  await expect(app.cells('hidden, start')).toBeFocused();
  await app.page.keyboard.press('Enter');

  const tray = app.panel;
  await expect(app.announcement).toContainText('opened');
  while (!(await app.announcement.textContent()).includes('You won')) {
    await app.command('hint');
    await expect(tray).toContainText(/Hint: [A-F]\d is (safe|a bomb)\./);
    const [, cell, verdict] = /Hint: (\w+) is (safe|a bomb)/.exec(await tray.textContent());
    await expect(app.cell(cell)).toBeFocused();
    await app.page.keyboard.press(verdict === 'safe' ? 'Enter' : 'f');
    await expect(app.announcement).not.toContainText('Hint');
  }
  await expect(app.dialog('Game Won')).toBeVisible();
});

test('a hint highlights what it rests on, and points out a wrong flag', async ({ launch }) => {
  const app = await launch({ board: 7 });
  await app.open('A8', 'H1');
  await app.flag('D8');
  await app.command('hint');
  await expect(app.panel).toContainText(/Hint: D8 is wrongly flagged\. The 1 at/);
  await expectCell(app, 'D8', 'flagged, provably safe');
  await expect.poll(() => cellsDrawnIn(app, '--clue-ground')).toHaveLength(2);
  await app.flag('D8');
  await expect.poll(() => cellsDrawnIn(app, '--clue-ground')).toEqual([]);
  await app.command('peek');
  await app.command('hint');
  await expect(app.announcement).toContainText('Hint: none. Peek');
});

test('odds shade the hidden cells, and make a win assisted', async ({ launch }) => {
  const app = await launch({ board: 7 });
  await app.command('odds');
  await expectCell(app, 'A1', 'hidden, 87% safe');
  await app.open('A8', 'H1');
  await expectCell(app, 'C8', 'hidden, 0% safe');
  await expect(app.cell('D8')).toHaveAttribute('title', '100% safe');
  expect(await cellsDrawnIn(app, '--odds-safe')).toContain('D8');
  await app.command('odds');
  await expectCell(app, 'C8', 'hidden');
  await app.open('H8');
  await expect(app.dialog('Game Won')).toContainText('assisted');
});

test('a loss gets a verdict, and Take Back plays on', async ({ launch }) => {
  const app = await launch({ board: 7 });
  for (const [cells, verdict] of [
    [['A3'], /A3 was a forced guess/],
    [['A8', 'F1'], /F1 was a needless guess/],
    [['H1', 'C8'], /C8 was provably a bomb/],
  ]) {
    await app.open(...cells);
    await expect(app.dialog('Game Over')).toContainText(verdict);
    await app.clickButton('Take Back');
    await expectCell(app, cells.at(-1), 'hidden');
  }
  await expectCounts(app, 2, '0/8');
  await app.open('H8');
  await expect(app.dialog('Game Won')).toContainText('assisted');
});

test('a position beyond the bound gets an honest answer, from another thread', async ({ launch, home }) => {
  const { width, height, bombs, open } = hardPosition();
  const board = {
    method: 'level',
    width,
    height,
    bombs: bombs.reduce((sum, bomb) => sum + bomb),
    number: 1,
  } as const;
  writeUnfinished(home, {
    deal: { width, height, bombs },
    origin: { type: 'number', board },
    events: open.map((cell) => ({ kind: 'open', cell, at: 0 })),
  });
  const app = await launch();
  await app.clickButton('Resume');
  await expect(app.cells()).toHaveCount(900);
  await app.command('odds');
  await expect(app.panel).toContainText('No odds.');
  await app.command('hint');
  await expect(app.panel).toContainText('Hint: none.');
  expect(app.page.workers()).toHaveLength(1);
  await app.command('odds');
  await app.flag('A1');
  await expect(app.page.locator('.caption')).not.toContainText('assisted');
});

test('a board too dense for logic is dealt as a standard one, and says so', async ({ launch }) => {
  const app = await launch({ board: 2, preferences: '[Level]\ndense = 16x16/200\n[Deal]\nonly = no-guess' });
  await expect(app.notice('This is a standard deal')).toBeVisible();
  await expect(app.page.locator('.caption')).toHaveText('16×16, 200 bombs');
  await expect(app.cells('hidden, start')).toHaveCount(0);
});
