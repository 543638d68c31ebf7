import { expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import type { KaboomApp } from './kaboom-app';
import type { Display } from './virtual-display';

/** Presses keys as a keyboard does, through the X server. They have xdotool's names, such as `ctrl+n`. */
export async function pressRealKeys(app: KaboomApp, display: Display, ...keys: string[]): Promise<void> {
  await expect.poll(() => app.callWindow('isFocused')).toBe(true);
  execFileSync('xdotool', ['key', ...keys], { env: { ...process.env, ...display.env } });
}

export function setLayout(display: Display, layout: string): void {
  execFileSync('setxkbmap', [layout], { env: { ...process.env, ...display.env } });
}
