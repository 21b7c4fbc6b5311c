import { database } from './database.ts';

/** A setting of the whole app that is remembered between runs. */
export class Preference<T> {
  readonly #name: string;
  #value: T;

  constructor(name: string, initial: T) {
    this.#name = name;
    this.#value = $state.raw(initial);
    void database.recall<T>('', name).then((value) => (this.#value = value ?? this.#value));
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    void database.remember('', this.#name, value);
  }
}
