export interface Notice {
  readonly text: string;
  readonly kind: 'info' | 'error';
}

export const notices: { current?: Notice } = $state({});
let timer: ReturnType<typeof setTimeout> | undefined;

/** Says something briefly, without taking the keyboard. */
export function notify(text: string, kind: Notice['kind'] = 'info'): void {
  notices.current = { text, kind };
  clearTimeout(timer);
  timer = setTimeout(() => (notices.current = undefined), kind === 'error' ? 12_000 : 4_000);
}
