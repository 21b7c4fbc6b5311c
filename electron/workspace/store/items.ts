import { join } from 'node:path';
import type { Analysis, Item } from '../../../core/text/item.ts';
import type { Place } from './log.ts';
import { fieldsBefore, LogFolder } from './log-folder.ts';

/** What stays in memory of an item. Its tokens and analyses are read when needed. */
export interface ItemHead {
  readonly position: number;
  readonly id: string;
  readonly kind: Item['kind'];
  readonly text: string;
}

const tokensKey = Buffer.from(',"tokens":');
const sourceKey = Buffer.from(',"source":');

/** A project's items and their source analyses. */
export class Items {
  readonly folders: readonly [items: LogFolder, analyses: LogFolder];
  readonly #heads: (ItemHead & { readonly place: Place })[] = [];
  readonly #positions = new Map<string, number>();
  readonly #analyses = new Map<string, { kind: string; name: string; place: Place }[]>();

  constructor(path: string, installation: string) {
    this.folders = [
      new LogFolder(join(path, 'items'), installation, { line: (bytes, place) => this.#readItem(bytes, place) }),
      new LogFolder(join(path, 'analyses'), installation, { line: (bytes, place) => this.#readAnalysis(bytes, place) }),
    ];
  }

  #readItem(bytes: Buffer, place: Place): void {
    const { id, kind, text } = fieldsBefore<Item>(bytes, tokensKey);
    if (typeof id !== 'string' || typeof text !== 'string' || (kind !== 'sentence' && kind !== 'document'))
      throw new TypeError('not an item');
    // Two installations may have imported the same file.
    if (this.#positions.has(id)) return;
    this.#positions.set(id, this.#heads.length);
    this.#heads.push({ position: this.#heads.length, id, kind, text, place });
  }

  #readAnalysis(bytes: Buffer, place: Place): void {
    const { item, kind, name } = fieldsBefore<Analysis & { item: string }>(bytes, sourceKey);
    if (typeof item !== 'string') throw new TypeError('not an analysis');
    const known = this.#analyses.get(item) ?? [];
    const old = known.findIndex((other) => other.kind === kind && other.name === name);
    known[old < 0 ? known.length : old] = { kind, name, place };
    this.#analyses.set(item, known);
  }

  /** In the order in which they were added. */
  get heads(): readonly ItemHead[] {
    return this.#heads;
  }

  head(id: string): ItemHead | undefined {
    return this.#heads[this.#positions.get(id) ?? -1];
  }

  get(id: string): Item | undefined {
    const place = this.#heads[this.#positions.get(id) ?? -1]?.place;
    return place?.log.read<Item>(place);
  }

  analyses(id: string): Analysis[] {
    return (this.#analyses.get(id) ?? []).map(({ place }) => {
      const { kind, name, format, source } = place.log.read<Analysis>(place);
      return { kind, name, format, source };
    });
  }

  async append(
    items: readonly Item[],
    analyses: readonly (readonly [item: string, analysis: Analysis])[],
  ): Promise<void> {
    await this.folders[0].append(
      { log: 'items' },
      items.map(({ id, kind, text, tokens, document, meta }) =>
        JSON.stringify({ id, kind, text, tokens, document, meta }),
      ),
    );
    await this.folders[1].append(
      { log: 'analyses' },
      analyses.map(([item, { kind, name, format, source }]) => JSON.stringify({ item, kind, name, format, source })),
    );
  }
}
