import { tick } from 'svelte';
import { app } from '../app/app.svelte.ts';
import { features } from '../app/feature.ts';
import { notify } from '../app/notices.svelte.ts';

const arriving = (): Promise<unknown> | undefined => features.map(({ awaited }) => awaited?.arrival()).find(Boolean);
const place = (): string => `${app.screen} ${app.project?.path}`;

/** Keys typed while the next item is on its way. They are meant for that item, so they wait for it. */
class HeldKeys {
  keys = $state.raw<readonly KeyboardEvent[]>([]);
  #waiting = false;

  get holding(): boolean {
    return this.keys.length > 0 || !!arriving();
  }

  hold(key: KeyboardEvent, play: (key: KeyboardEvent) => void): void {
    this.keys = [...this.keys, key];
    if (!this.#waiting) void this.#release(play);
  }

  drop(): void {
    if (this.keys.length > 0) notify('The held keys were dropped.');
    this.keys = [];
  }

  /** Stays on the item that is on show. */
  giveUp(): void {
    this.drop();
    for (const { awaited } of features) awaited?.giveUp();
  }

  async #release(play: (key: KeyboardEvent) => void): Promise<void> {
    const typedIn = place();
    this.#waiting = true;
    try {
      while (this.keys.length > 0) {
        // The key before may have opened a field, which takes the focus when it is drawn.
        await (arriving() ?? tick());
        if (place() !== typedIn) this.drop();
        if (arriving() || this.keys.length === 0) continue;
        const [key, ...rest] = this.keys;
        this.keys = rest;
        play(key);
      }
    } finally {
      this.#waiting = false;
      this.drop();
    }
  }
}

export const heldKeys = new HeldKeys();
