import { MediaQuery } from 'svelte/reactivity';
import { palette, type Theme } from '../../core/draw/palette.ts';
import { Preference } from '../store/preference.svelte.ts';

const systemDark = new MediaQuery('prefers-color-scheme: dark');
const chosen = new Preference<Theme | 'system'>('theme', 'system');
const system = (): Theme => (systemDark.current ? 'dark' : 'light');

export function currentTheme(): Theme {
  return chosen.value === 'system' ? system() : chosen.value;
}

/** Switching back to the system's theme follows the system again. */
export function switchTheme(): void {
  const other = currentTheme() === 'dark' ? 'light' : 'dark';
  chosen.value = other === system() ? 'system' : other;
}

export function applyTheme(): void {
  const { style } = document.documentElement;
  style.colorScheme = currentTheme();
  for (const [name, colour] of Object.entries(palette(currentTheme()))) style.setProperty(`--${name}`, colour);
}
