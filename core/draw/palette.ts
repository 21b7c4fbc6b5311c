/**
 * Colours, by name. The clause hues follow Okabe and Ito's set for colour-blind readers, darkened or
 * lightened to be legible as text. A clause always shows its number too.
 */
const hues = {
  light: ['#00639c', '#a34e00', '#00704f', '#9c3f78', '#6f6400', '#5b4bb7', '#006c7c', '#5a6270'],
  dark: ['#7cc0f0', '#f2ab5e', '#5fd0a6', '#eb9ccb', '#d9cd5c', '#b3a9f5', '#66cfe0', '#b4bcc9'],
} as const;
const tints = {
  light: ['#dfeefa', '#fdebd3', '#dbf3e8', '#f9e3f0', '#f7f3c9', '#e9e6fb', '#d9f2f6', '#e9ebef'],
  dark: ['#17344b', '#43301a', '#163b30', '#43263a', '#39361a', '#2f2b52', '#153940', '#2e333c'],
} as const;
const base = {
  light: {
    ink: '#1c2128',
    muted: '#59626e',
    line: '#8b94a1',
    surface: '#ffffff',
    raised: '#f3f5f7',
    accent: '#1f5fd1',
    danger: '#c4262e',
  },
  dark: {
    ink: '#e4e8ee',
    muted: '#a0a9b6',
    line: '#737d8c',
    surface: '#16191e',
    raised: '#20242b',
    accent: '#84b1ff',
    danger: '#ff8a8a',
  },
} as const;

export type Theme = keyof typeof base;
export type Paint = keyof (typeof base)['light'] | `clause-${number}` | `tint-${number}`;

/** The colour of a clause's text and outline. */
export function clausePaint(clause: number): Paint {
  return `clause-${clause % hues.light.length}`;
}

/** The colour behind a clause. */
export function tintPaint(clause: number): Paint {
  return `tint-${clause % tints.light.length}`;
}

export function palette(theme: Theme): Readonly<Record<Paint, string>> {
  return {
    ...base[theme],
    ...Object.fromEntries(hues[theme].map((hue, at) => [clausePaint(at), hue])),
    ...Object.fromEntries(tints[theme].map((tint, at) => [tintPaint(at), tint])),
  };
}
