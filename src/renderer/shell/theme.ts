import type { Settings } from '../../shared/settings';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const prefersContrast = matchMedia('(prefers-contrast: more)');
const prefersStill = matchMedia('(prefers-reduced-motion: reduce)');

export function applyTheme({ theme, zoom, plainSkin }: Settings): void {
  const system = prefersContrast.matches ? 'contrast' : prefersDark.matches ? 'dark' : 'light';
  document.documentElement.dataset.theme = theme === 'system' ? system : theme;
  document.documentElement.dataset.skin = plainSkin ? 'plain' : 'drawn';
  document.documentElement.style.setProperty('--zoom', String(zoom));
}

/** The theme and skin in force, for those who draw with its colours and so have to notice a change. */
export function currentTheme(): string {
  const { theme, skin } = document.documentElement.dataset;
  return [theme, skin].join(' ');
}

export function onSystemThemeChange(listener: () => void): void {
  for (const preference of [prefersDark, prefersContrast]) preference.addEventListener('change', listener);
}

export function motionIsReduced(): boolean {
  return prefersStill.matches || document.documentElement.dataset.skin === 'plain';
}
