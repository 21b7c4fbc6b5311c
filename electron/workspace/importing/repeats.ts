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
    const recorded: ImportRecord[] = [];
    for (const [by, found] of this.#found) {
      const namesakes = project.imports.filter(({ name }) => name === by.name);
      if (namesakes.length > 0 && namesakes.every(({ id }) => id !== by.id)) continue;
      await project.addRecords(importsTopic, [by]);
      const repeat = { id: randomUUID(), import: by.id, ...found };
      await project.addRecords(repeatsTopic, [repeat]);
      recorded.push(by);
    }
    return recorded;
  }
}
