/** The answer to the latest of some questions; an earlier one that comes late is dropped. */
export class Answer<T> {
  value = $state.raw<T>();
  fault = $state<string>();
  waiting = $state(false);
  #asked = 0;

  /** The last value stays until this one comes. Gives whether it was taken, which it is unless a later one was asked. */
  async take(question: Promise<T | undefined>): Promise<boolean> {
    const asked = ++this.#asked;
    this.waiting = true;
    const { value, fault } = await question.then(
      (found) => ({ value: found, fault: undefined }),
      (error: Error) => ({ value: undefined, fault: error.message }),
    );
    if (asked !== this.#asked) return false;
    this.value = value;
    this.fault = fault;
    this.waiting = false;
    return true;
  }

  /** Forgets the answer, and any that is on its way. */
  clear(): void {
    this.#asked++;
    this.value = undefined;
    this.fault = undefined;
    this.waiting = false;
  }
}
