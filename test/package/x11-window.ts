import { expect } from '@playwright/test';
import type { Display } from '../support/virtual-display';
import { linesOf } from './run';

/** Kaboom's window as the X server sees it. Its keys arrive as a keyboard's do. */
export class X11Window {
  readonly #display: Display;

  private constructor(display: Display) {
    this.#display = display;
  }

  /** Waits until the window that has the focus has this title. */
  static async titled(title: RegExp, display: Display): Promise<X11Window> {
    const window = new X11Window(display);
    await expect(() => {
      expect(window.#run('xdotool', 'getactivewindow', 'getwindowname')[0]).toMatch(title);
    }).toPass({ intervals: [100], timeout: 60_000 });
    return window;
  }

  /** The instance name and the class name. */
  get classes(): string[] {
    const [id] = this.#run('xdotool', 'getactivewindow');
    const [property] = this.#run('xprop', '-id', id, 'WM_CLASS');
    return [...property.matchAll(/"(.*?)"/g)].map(([, name]) => name);
  }

  press(...keys: string[]): void {
    this.#run('xdotool', 'key', ...keys);
  }

  type(text: string): void {
    this.#run('xdotool', 'type', text);
  }

  #run(program: string, ...args: string[]): string[] {
    return linesOf(program, args, { env: { ...process.env, ...this.#display.env } });
  }
}
