import { expectAccessible } from '../../support/axe';
import type { KaboomApp } from '../../support/kaboom-app';
import { expect, test } from '../fixtures';
import { expectCounts } from './steps';

const marked = (app: KaboomApp) => app.dialog('Difficulty').locator('[aria-current="true"]');
const field = (app: KaboomApp, name: string) => app.dialog().getByRole('textbox', { name });

test("deals a beginner board or the player's own, and remembers it", async ({ launch }) => {
  let app = await launch({ preferences: '[Board Size]\nsmall = 8' });
  await app.command('difficulty');
  await expect(marked(app)).toHaveText(/custom.*first click can be a bomb/s);
  await app.clickButton('beginner 9×9, 10 bombs');
  await expect(app.cells()).toHaveCount(81);

  await app.command('difficulty');
  await expect(marked(app)).toContainText('9×9');
  await field(app, 'Width').fill('12');
  await field(app, 'Bombs').fill('108');
  await app.page.keyboard.press('Enter');
  await expect(app.dialog().getByRole('alert')).toContainText('from 1 to 107 bombs');
  await expectAccessible(app);
  await app.page.keyboard.type('20\n');
  await expectCounts(app, 0, '0/20');
  await app.close();

  app = await launch();
  await expect(app.cells()).toHaveCount(108);
  await app.command('preferences');
  await expect(app.dialog().getByRole('radio', { name: '12×9, 20 bombs' })).toBeChecked();
  await app.dialog().getByRole('radio', { name: 'small' }).click();
  await app.clickButton('OK');
  await expect(app.cells()).toHaveCount(64);
  await app.command('difficulty');
  await expect(field(app, 'Width')).toHaveValue('12');
});

test('a way to deal is taken by Enter, and is kept on leaving', async ({ launch }) => {
  const app = await launch({ board: 7 });
  await app.command('difficulty');
  await app.dialog().getByRole('radio', { name: 'no guessing' }).press('Enter');
  await expect(app.cells('hidden, start')).toBeFocused();

  await app.command('difficulty');
  await app.dialog().getByRole('radio', { name: 'standard' }).check();
  await expect(marked(app)).toHaveCount(0);
  await expect(app.dialog()).toContainText('In play: 8×8, 8 bombs, no guessing');
  await app.page.keyboard.press('Escape');
  await expect(app.cells('hidden, start')).toBeFocused();
  await app.command('new-game');
  await expect(app.cells('hidden, start')).toHaveCount(0);
  await app.command('difficulty');
  await expect(marked(app)).toContainText('1 bomb in 8');
});
