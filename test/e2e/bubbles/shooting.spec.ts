import { BubblesPlayer, savedMoves, writeLevel } from '../../support/bubbles-player';
import { expect, test } from '../fixtures';

const shotAt = (angle: number, at: number) => ({ type: 'shoot', angle: expect.closeTo(angle, 0), at });

test('the cannon fires at a click, a drag, a tap and a key, and refuses the rest', async ({
  launch,
  home,
}) => {
  const app = await launch();
  const { mouse, keyboard } = app.page;
  const player = new BubblesPlayer(app);
  await player.stopTime();
  await player.open();
  const fired: unknown[] = [];
  const expectShot = async (angle: number, at: number) => {
    fired.push(shotAt(angle, at));
    await expect.poll(() => savedMoves(home)).toEqual(fired);
  };

  await test.step('too steep an aim is refused', async () => {
    await player.click(-84);
    await expect(app.announcement).toHaveText('Aimed too low to fire.');
    await app.skipTime(1000);
  });

  await test.step('a click fires, and a second one during the flight is visibly refused', async () => {
    await player.click(30);
    await expectShot(30, 1000);
    const before = await player.picture();
    await player.click(30);
    await expect(app.announcement).toHaveText('Still reloading.');
    expect(await player.picture()).not.toBe(before);
    await app.skipTime(1000);
    await expect(app.announcement).toContainText(/to clear\. Next: \w+\./);
  });

  await test.step('a press held still does not fire, and a drag fires towards its release', async () => {
    await player.aim(10);
    await mouse.down();
    await app.skipTime(601);
    await mouse.up();
    await mouse.down();
    await player.aim(-45);
    await app.skipTime(1399);
    await mouse.up();
    await expectShot(-45, 4000);
    await app.skipTime(1000);
  });

  await test.step('a tap fires', async () => {
    const input = await app.page.context().newCDPSession(app.page);
    await input.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [await player.pointAt(60)],
    });
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expectShot(60, 5000);
    await app.skipTime(1000);
  });

  await test.step('a held key turns as far as the cannon goes, and taps aim finely', async () => {
    await keyboard.down('a');
    await app.skipTime(3000);
    await keyboard.up('a');
    await keyboard.press('ArrowRight');
    await keyboard.press('Shift+D');
    await keyboard.press('Space');
    await expectShot(-77.75, 9000);
    expect(savedMoves(home).at(-1)).toMatchObject({ angle: -77.75 });
    await app.skipTime(2000);
  });

  await test.step('the aim guide can be switched off', async () => {
    const guided = await player.picture();
    await app.command('aim-guide');
    await expect.poll(() => player.picture()).not.toBe(guided);
    await app.command('aim-guide');
    await expect.poll(() => player.picture()).toBe(guided);
  });
});

test('neither an animation nor a resize changes where a shot lands', async ({ launch, home }) => {
  writeLevel(home, 'Column', 'F . . . . # F\n . . . . . F');
  const app = await launch();
  const player = new BubblesPlayer(app);
  await player.stopTime();
  await player.open();
  await player.select('Column');

  await test.step('a shot passes through vanishing bubbles, and takes the place of one', async () => {
    await player.click(1);
    await app.skipTime(290);
    await expect(app.announcement).toContainText('3 popped, for 30 points.');
    await player.click(1);
    await app.skipTime(310);
    await expect(app.announcement).toContainText('Fire landed at row 1, place 7.');
  });

  await test.step('the field follows the window in mid-flight', async () => {
    await player.shoot(60);
    await expect(app.announcement).toContainText('3 bubbles to clear');
    const landing = await app.announcement.innerText();
    await app.command('restart');
    await expect(player.score).toHaveText('0');
    await player.shoot(1);
    await player.shoot(1);
    await player.click(60);
    await app.skipTime(200);
    const { width } = (await player.field.boundingBox()) ?? { width: 0 };
    await app.callWindow('setSize', 1100, 500);
    await expect
      .poll(() => player.field.evaluate((canvas: HTMLCanvasElement) => canvas.width))
      .toBeLessThan(0.8 * width);
    await expect(player.field).toBeInViewport({ ratio: 1 });
    await app.skipTime(1000);
    await expect(app.announcement).toHaveText(landing);
  });

  await test.step('Zoom In never shrinks the field, in play or in the designer', async () => {
    const widthOf = async (field) => (await app.page.locator(field).boundingBox()).width;
    const expectSteady = async (field: string) => {
      await app.command('zoom-reset');
      await expect(app.page.locator('html')).toHaveCSS('--zoom', '1');
      const before = await widthOf(field);
      for (let step = 0; step < 4; step++) await app.command('zoom-in');
      await expect(app.page.locator('html')).toHaveCSS('--zoom', '2');
      expect(await widthOf(field)).toBeGreaterThanOrEqual(before);
    };
    for (const [width, height] of [
      [640, 800],
      [980, 700],
    ]) {
      await app.callWindow('setContentSize', width, height);
      await expect.poll(() => app.page.evaluate(() => innerWidth)).toBe(width);
      await expectSteady('bubbles-field canvas');
    }
    await app.command('designer');
    await expectSteady('designer-grid .field');
  });
});
