export interface Notice {
  readonly text: string;
  readonly kind: 'info' | 'advice' | 'error';
}

export const notices: { current?: Notice } = $state({});
/** Milliseconds a character. */
const readingTime = 60;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Says something briefly, without taking the keyboard. */
export function notify(text: string, kind: Notice['kind'] = 'info'): void {
  notices.current = { text, kind };
  clearTimeout(timer);
  const lasts = Math.max(kind === 'error' ? 12_000 : 4_000, Math.min(text.length * readingTime, 15_000));
  timer = setTimeout(() => (notices.current = undefined), lasts);
}

/** Says something that holds only of the open item as it stands. */
export function advise(text: string): void {
  notify(text, 'advice');
}

export function dropAdvice(): void {
  if (notices.current?.kind === 'advice') notices.current = undefined;
}

/** Takes down a notice that is no longer true. */
export function dropNotice(text: string): void {
  if (notices.current?.text === text) notices.current = undefined;
}
