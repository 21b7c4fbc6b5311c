/** The workspace's answer to the latest of some questions; an earlier one that comes late is dropped. */
export class Answer<T> {
  value = $state.raw<T>();
  fault = $state<string>();
  waiting = $state(false);
  #asked = 0;

  async take(question: Promise<T | undefined>): Promise<void> {
    const asked = ++this.#asked;
    this.waiting = true;
    const [value, fault] = await question.then(
      (found) => [found, undefined] as const,
      (error: Error) => [undefined, error.message] as const,
    );
    if (asked === this.#asked) [this.value, this.fault, this.waiting] = [value, fault, false];
  }
}
