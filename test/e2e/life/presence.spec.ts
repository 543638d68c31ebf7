import { expect, test } from '../fixtures';

test('a game carries on where the desktop never says that the window was restored', async ({ launch }) => {
  const app = await launch({ board: 7 });
  const signs = {
    'the focus': () => app.callWindow('emit', 'focus'),
    'a key': () => app.page.keyboard.press('Shift'),
    'a click': () => app.status.click(),
  };
  await app.open('A8');
  for (const [name, giveSign] of Object.entries(signs)) {
    await test.step(name, async () => {
      await app.callWindow('emit', 'minimize');
      await expect(app.cells('hidden')).toHaveCount(64);
      await giveSign();
      await expect(app.cells('hidden')).toHaveCount(45);
    });
  }
});
