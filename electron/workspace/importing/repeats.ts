import { randomUUID } from 'node:crypto';
import { type ImportRecord, importsTopic } from '../../../core/project/imports.ts';
import { repeatsTopic } from '../../../core/project/removals.ts';
import type { Project } from '../project.ts';

type Found = Record<'joined' | 'sources' | 'trees', string[]>;

/** Notes what imports find in the project already, so that it stays when the import that first brought it is taken back. */
export class Repeats {
  readonly #found = new Map<ImportRecord, Found>();

  /** `earlier` is the import that brought it. */
  add(by: ImportRecord, earlier: string | undefined, what: keyof Found, id: string): void {
    if (earlier === undefined || earlier === by.id) return;
    if (!this.#found.has(by)) this.#found.set(by, { joined: [], sources: [], trees: [] });
    this.#found.get(by)![what].push(id);
  }

  /** Gives the imports that it recorded. A file that comes again under its name, and brings nothing, is no import of its own. */
  async write(project: Project): Promise<ImportRecord[]> {
    const imports = this.#found.size > 0 ? project.imports : [];
    const ids = new Set(imports.map(({ id }) => id));
    const names = new Set(imports.map(({ name }) => name));
    const recorded = [...this.#found.keys()].filter(({ id, name }) => ids.has(id) || !names.has(name));
    if (recorded.length === 0) return [];
    await project.addRecords(importsTopic, recorded);
    await project.addRecords(
      repeatsTopic,
      recorded.map((by) => ({ id: randomUUID(), import: by.id, ...this.#found.get(by) })),
    );
    return recorded;
  }
}
