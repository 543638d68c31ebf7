import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { KaboomApp } from '../../support/kaboom-app';
import { expect, test } from '../fixtures';
import { expectCounts } from './steps';

const option = (app: KaboomApp, category: string, name: string) =>
  app.dialog().getByRole('radiogroup', { name: category }).getByRole('radio', { name, exact: true });

test('shows categories in the order of the file, also with a single option', async ({ launch, home }) => {
  const app = await launch({
    board: 7,
    preferences: readFileSync('test/fixtures/preferences/scrambled.ini', 'utf8'),
  });
  await expect(app.cells()).toHaveCount(144);
  await app.command('preferences');
  await expect(app.dialog('Preferences').locator('legend')).toHaveText(['Difficulty', 'Board Size']);
  await expect(app.dialog().locator('label')).toHaveText([/hard\s+4/, /easy\s+8/, /large\s+12/]);
  await expect(option(app, 'Board Size', 'large')).toBeChecked();
  await option(app, 'Difficulty', 'easy').check();
  await expect(app.dialog().getByRole('status')).toHaveText('Board: 12×12, 1 bomb in 8');

  await app.electron.evaluate(({ shell }) => {
    shell.openPath = async (path) => `no editor for ${path}`;
  });
  await expect(app.dialog()).toContainText(join(home, 'preferences.ini'));
  await app.clickButton('Edit File');
  await expect(app.dialog()).toContainText(`no editor for ${join(home, 'preferences.ini')}`);
});

test('closing restarts the board, except by Escape with nothing changed', async ({ launch }) => {
  const app = await launch({ board: 7 });
  await app.open('A8');
  await app.command('preferences');
  await option(app, 'Board Size', 'large').check();
  await option(app, 'Board Size', 'small').check();
  await app.page.keyboard.press('Escape');
  await expect(app.cell('A8')).toHaveAttribute('aria-label', 'A8, empty');

  await app.command('preferences');
  await app.clickButton('OK');
  await expectCounts(app, 0, '0/8');

  await app.command('preferences');
  await option(app, 'Level', 'hard').check();
  await app.page.keyboard.press('Escape');
  await expect(app.cells()).toHaveCount(480);

  await app.command('preferences');
  await option(app, 'Board Size', 'medium').check();
  await expect(option(app, 'Level', 'custom')).toBeChecked();
  await app.command('about');
  await expect(app.cells()).toHaveCount(100);
  await expect(app.page).toHaveTitle('Kaboom - board 7');
});

test('reads edits without a relaunch, warns without blocking, and remembers choices', async ({
  launch,
  home,
}) => {
  const first = await launch({ board: 7 });
  const edited = '[Board Size]\nsmall = 8\n<i>wide</i> = 12x5\nhuge = 5000\n';
  writeFileSync(join(home, 'preferences.ini'), edited);
  await first.command('preferences');
  await expect(first.dialog()).toContainText('preferences.ini:4: "huge" is "5000"');
  await option(first, 'Board Size', '<i>wide</i>').check();
  await first.page.keyboard.press('Enter');
  await expect(first.cells()).toHaveCount(60);
  await first.close();

  const app = await launch({ board: 7 });
  await expect(app.notice('preferences.ini:4:')).toBeVisible();
  await app.flag('E12');
  await expectCounts(app, 0, '1/\\d');
  expect(readFileSync(join(home, 'preferences.ini'), 'utf8')).toBe(edited);
});
