import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BubblesPlayer, savedMoves } from '../support/bubbles-player';
import type { KaboomApp } from '../support/kaboom-app';
import { pressRealKeys, setLayout } from '../support/real-keys';
import { expect, test } from './fixtures';
import { expectCell } from './mines/steps';

const acceleratorOf = (app: KaboomApp, id: string) =>
  app.electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).accelerator, id);
const keysInHelp = (app: KaboomApp, action: string) =>
  app.dialog('How to Play').locator(`dt:text-is("${action}") + dd kbd`);

test.describe('real key events', () => {
  test.skip(process.platform !== 'linux', 'xdotool needs an X server');

  test('[Keys] rebinds commands and play, in the menus and Help too, and follows an edit', async ({
    launch,
    home,
    display,
  }) => {
    const preferences =
      '[Keys]\nnew game = ctrl + shift + n\nflag = ;\nfire = Arrow Up\npaint = X\nmain menu = Esc';
    const app = await launch({ board: 7, preferences });
    const press = (...keys: string[]) => pressRealKeys(app, display, ...keys);
    await press('ctrl+n', 'F2', 'ctrl+shift+n');
    await expect(app.page).toHaveTitle('Kaboom - board 8');
    await press('f', 'd', 'semicolon');
    await expectCell(app, 'A2', 'flagged');
    await expectCell(app, 'A1', 'hidden');
    expect(await acceleratorOf(app, 'new-game')).toBe('Ctrl+Shift+N');
    await press('Escape');
    await expect(app.dialog('Main Menu')).toBeVisible();
    await press('Escape', 'F1');
    await expect(keysInHelp(app, 'New Game')).toHaveText(['Ctrl+Shift+N']);
    await expect(keysInHelp(app, 'Flag')).toHaveText([';']);

    writeFileSync(join(home, 'preferences.ini'), preferences.replace('ctrl + shift + n', 'F5'));
    await expect(keysInHelp(app, 'New Game')).toHaveText(['F5']);
    expect(await acceleratorOf(app, 'new-game')).toBe('F5');
    await press('ctrl+shift+n', 'F5');
    await expect(app.page).toHaveTitle('Kaboom - board 9');

    await new BubblesPlayer(app).open();
    await press('space', 'Right', 'Up');
    await expect.poll(() => savedMoves(home).map(({ angle }) => angle > 0)).toEqual([true]);
    await press('ctrl+e');
    await expect(app.page.getByRole('gridcell').first()).toBeFocused();
    await press('x');
    await expect(app.page.getByRole('gridcell').first()).not.toHaveAccessibleName(/^Empty/);
    await press('F1');
    await expect(keysInHelp(app, 'Fire')).toHaveText(['Up']);
  });

  test('a text field keeps the keys that type and edit', async ({ launch, display }) => {
    const app = await launch({
      board: 7,
      preferences: '[Keys]\nnew game = N, Ctrl+Z\nback to last game = none\nundo = U',
    });
    await app.command('select-game');
    const field = app.dialog().getByRole('textbox');
    await expect(field).toBeFocused();
    await pressRealKeys(app, display, 'n', 'ctrl+z', 'ctrl+z', 'End', 'n');
    await expect(field).toHaveValue('7n');
    await pressRealKeys(app, display, 'Escape');
    await expect(app.cell('A1')).toBeFocused();
    await pressRealKeys(app, display, 'n', 'ctrl+z');
    await expect(app.page).toHaveTitle('Kaboom - board 9');
  });

  test('zoom and theme keys work once each on a French layout', async ({ launch, display }) => {
    const app = await launch();
    setLayout(display, 'fr');
    try {
      for (const [key, settings] of [
        ['ctrl+minus', { zoom: 0.8 }],
        ['ctrl+KP_Subtract', { zoom: 0.65 }],
        ['ctrl+equal', { zoom: 0.8 }],
        ['ctrl+agrave', { zoom: 1 }],
        ['ctrl+plus', { zoom: 1.25 }],
        ['ctrl+KP_Add', { zoom: 1.5 }],
        ['ctrl+0', { zoom: 1 }],
        ['ctrl+3', { theme: 'dark' }],
        ['ctrl+eacute', { theme: 'light' }],
      ]) {
        await pressRealKeys(app, display, key);
        await app.settingsSaved(settings);
      }
    } finally {
      setLayout(display, 'us');
    }
  });
});

test('the cannon turns on while Left is held and Right is tapped', async ({ launch, home }) => {
  const app = await launch();
  const { keyboard } = app.page;
  const player = new BubblesPlayer(app);
  await player.stopTime();
  await player.open();
  await keyboard.down('ArrowLeft');
  await keyboard.press('ArrowRight');
  await app.skipTime(400);
  await keyboard.up('ArrowLeft');
  await keyboard.press('Space');
  await expect.poll(() => savedMoves(home)).toMatchObject([{ angle: expect.closeTo(-30) }]);
});

test("the designer's cursor follows the focus, and goes to the first and last cell", async ({ launch }) => {
  const app = await launch();
  const cells = app.page.locator('designer-grid').getByRole('gridcell');
  await app.command('designer');
  await expect(cells.first()).toBeFocused();
  await cells.nth(4).focus();
  await app.page.keyboard.press('Space');
  await expect(cells.nth(4)).not.toHaveAccessibleName(/^Empty/);
  await app.page.keyboard.press('Control+End');
  await expect(cells.last()).toBeFocused();
  await app.page.keyboard.press('Control+Home');
  await expect(cells.first()).toBeFocused();
});
