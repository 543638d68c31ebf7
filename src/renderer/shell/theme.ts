import type { Settings } from '../../shared/settings';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const prefersContrast = matchMedia('(prefers-contrast: more)');
const prefersStill = matchMedia('(prefers-reduced-motion: reduce)');

export function applyTheme({ theme, zoom }: Settings): void {
  const system = prefersContrast.matches ? 'contrast' : prefersDark.matches ? 'dark' : 'light';
  document.documentElement.dataset.theme = theme === 'system' ? system : theme;
  document.documentElement.style.setProperty('--zoom', String(zoom));
}

/** The theme in force, for those who draw with its colours and so have to notice a change. */
export function currentTheme(): string {
  return document.documentElement.dataset.theme ?? '';
}

export function onSystemThemeChange(listener: () => void): void {
  for (const preference of [prefersDark, prefersContrast]) preference.addEventListener('change', listener);
}

export function motionIsReduced(): boolean {
  return prefersStill.matches;
}
