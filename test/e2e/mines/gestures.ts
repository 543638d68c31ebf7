import type { KaboomApp } from '../../support/kaboom-app';

export async function middleOf(app: KaboomApp, name: string) {
  const { x, y, width, height } = await app.cell(name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Gives a function that sends a real touch event, with the place of each finger that is down. */
export async function touchScreen(app: KaboomApp) {
  const devTools = await app.page.context().newCDPSession(app.page);
  return (type: 'touchStart' | 'touchMove' | 'touchEnd', ...fingers: { x: number; y: number }[]) =>
    devTools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: fingers.map((finger, id) => ({ ...finger, id })),
    });
}
