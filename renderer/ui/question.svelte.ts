import type { Question } from '../../core/api/call.ts';

export const asking: { current?: Question & { answer(yes: boolean): void } } = $state({});

/** Asks before something is replaced or given up. The browser's own `confirm` can leave fields dead under Electron. */
export function ask(question: Question): Promise<boolean> {
  asking.current?.answer(false);
  return new Promise((resolve) => {
    asking.current = {
      ...question,
      answer(yes) {
        asking.current = undefined;
        resolve(yes);
      },
    };
  });
}
