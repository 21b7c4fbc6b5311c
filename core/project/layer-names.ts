/**
 * What layers are called now. A layer's logs bear the name that it was made under, for good. Once that layer has been
 * renamed or removed the name is free, and the logs of the next layer to take it bear a number too.
 */
import { layerKey } from './layer.ts';
import { type Fate, type Standing, standingsOf } from './removals.ts';

/** Comes before that number, and cannot be typed. */
const separator = '\u001f';

/** The name itself if it is free, and else `name~2` or the like. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let copy = 2; isTaken(free); copy++) free = `${name}~${copy}`;
  return free;
}

/** The name that a layer was made under, from the one that its logs bear. */
export function firstName(stored: string): string {
  return stored.split(separator)[0];
}

export class LayerNames {
  /** Of the layers that have been renamed or removed, by the key of the name that their logs bear. */
  readonly standings: ReadonlyMap<string, Standing>;
  /** Those that have not been removed, by the key of their name. */
  readonly #named = new Map<string, Standing>();
  readonly #former = new Map<string, string>();
  /** The earliest first. */
  readonly #fates: readonly Fate[];

  constructor(fates: readonly Fate[]) {
    const standings = standingsOf(fates, 'layer');
    for (const standing of [...standings.values()].filter(({ removed }) => !removed)) {
      // Two copies of the project may have given one name to different layers.
      const name = freeName(standing.name, (other) => this.#named.has(layerKey(other)));
      const distinct = { ...standing, name, conflict: standing.conflict || name !== standing.name };
      standings.set(standing.subject, distinct);
      this.#named.set(layerKey(name), distinct);
    }
    for (const { subject, name, names, personal } of standings.values()) {
      const former = personal ? [firstName(subject), ...names] : [];
      for (const key of former.map(layerKey)) if (key !== layerKey(name)) this.#former.set(key, name);
    }
    this.standings = standings;
    this.#fates = fates.filter(({ of }) => of === 'layer').sort((a, b) => a.action.order - b.action.order);
  }

  /** Whether a layer has been given this name. */
  isGiven(name: string): boolean {
    return this.#named.has(layerKey(name));
  }

  /** What the person of this name, now or formerly, is called. */
  person(name: string): string {
    if (this.standings.size === 0) return name;
    let current = name;
    // Someone whose layer was removed has the former names of two.
    for (let left = this.#former.size; left > 0 && !this.isGiven(current); left--)
      current = this.#former.get(layerKey(current)) ?? current;
    const given = this.#named.get(layerKey(current));
    return given?.personal ? given.name : current;
  }

  /** The name that the logs of a layer so called bear, or would. */
  stored(name: string): string {
    const current = this.person(name).trim();
    const given = this.#named.get(layerKey(current));
    if (given) return given.subject;
    let stored = current;
    for (let number = 2; this.standings.has(layerKey(stored)); number++) stored = `${current}${separator}${number}`;
    return stored;
  }

  /** What has become of the layer that had a name at some time; undefined if it has been neither renamed nor removed since. */
  since(name: string, time: string): Standing | undefined {
    const first = this.#fates.find(({ subject, parents, time: changed }) => {
      const before = this.#fates.find(({ id }) => id === parents[0]);
      return changed > time && !before?.removed && layerKey(before?.name ?? firstName(subject)) === layerKey(name);
    });
    return first && this.standings.get(first.subject);
  }

  /** The subjects of the layers that were once called so. */
  onceCalled(name: string): string[] {
    return [...this.standings.values()]
      .filter(({ subject, names }) => [firstName(subject), ...names].some((own) => layerKey(own) === layerKey(name)))
      .map(({ subject }) => subject);
  }
}
