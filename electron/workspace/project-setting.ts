/**
 * Named values that a project keeps in versions, such as its relation sets. A version is a record with parents, so
 * two copies of a project merge by union, and two versions that nothing replaces are a conflict for a person to settle.
 *
 * A file in the project's folder may give values too. It is never written; what it holds is a version like any other:
 *
 *     file A ── saved B            B stands
 *         └──── file C             the file was edited after B was saved: B and C are in conflict
 *
 * The id of a version follows from its content and parents, so the file's counts before it is recorded, in a
 * read-only folder too, and every copy of the project records the same one.
 */
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Versions } from '../../core/api/versions.ts';
import type { Source } from '../../core/formats/format.ts';
import { textSource } from '../../core/formats/source.ts';
import { headsOf } from '../../core/project/revision.ts';
import { fileSource } from '../files/source.ts';
import type { Project } from './project.ts';
import { refusing } from './team/texts.ts';

const outsides = ['file', 'package'] as const;
type Outside = (typeof outsides)[number];

interface SettingVersion<T> {
  readonly id: string;
  readonly name: string;
  readonly parents: readonly string[];
  /** Absent if it was saved in the app. */
  readonly from?: Outside;
  readonly author?: string;
  /** Null once removed. */
  readonly value: T | null;
}

export interface Standing<T> extends Versions<T> {
  /** In a conflict, one of the rivals; the same in every copy of the project. */
  readonly value?: T;
}

export interface Saver {
  /** The versions that a save replaces, by default all. One that has come since is then a rival. */
  readonly seen?: readonly string[];
  readonly author?: string;
}

interface Definition<T> {
  readonly topic: string;
  readonly schema: z.ZodType<T>;
  /** The name of the file, in a project's folder and in a work package. */
  readonly file: string;
  /** The file's values by name. */
  read(source: Source): ReadonlyMap<string, T>;
}

const spelt = (value: unknown): string => JSON.stringify(value);

function versionOf<T>(content: Omit<SettingVersion<T>, 'id'>): SettingVersion<T> {
  const { name, from, value } = content;
  const parents = content.parents.toSorted();
  const id = createHash('sha256')
    .update(spelt([name, parents, from, value]))
    .digest('hex')
    .slice(0, 20);
  return { id, ...content, parents };
}

export class ProjectSetting<T> {
  readonly #definition: Definition<T>;
  readonly #recordSchema: z.ZodType<SettingVersion<T>>;

  constructor(definition: Definition<T>) {
    this.#definition = definition;
    this.#recordSchema = z.object({
      id: z.string(),
      name: z.string(),
      parents: z.array(z.string()),
      from: z.enum(outsides).optional(),
      author: z.string().optional(),
      value: definition.schema.nullable(),
    });
  }

  /** The versions that a file's text adds to those known: one for each value that differs from the last it gave. */
  #arriving(known: readonly SettingVersion<T>[], source: Source, from: Outside): SettingVersion<T>[] {
    const values = refusing(source.path, () => this.#definition.read(source));
    const names = new Set([...values.keys(), ...known.map(({ name }) => name)]);
    return [...names].flatMap((name) => {
      const value = this.#definition.schema.nullable().parse(values.get(name) ?? null);
      const latest = outsides.flatMap((outside) =>
        headsOf(known.filter((version) => version.name === name && version.from === outside)),
      );
      const given = latest.filter((version) => version.from === from);
      const unchanged =
        given.length > 0 ? given.some((version) => spelt(version.value) === spelt(value)) : value === null;
      return unchanged ? [] : versionOf({ name, parents: latest.map(({ id }) => id), from, value });
    });
  }

  /** A file that cannot be read is refused with its cause. */
  #versions(project: Project): SettingVersion<T>[] {
    const { topic, file } = this.#definition;
    const recorded = project.records.list(topic).flatMap((record) => this.#recordSchema.safeParse(record).data ?? []);
    const path = join(project.path, file);
    return existsSync(path) ? [...recorded, ...this.#arriving(recorded, fileSource(path), 'file')] : recorded;
  }

  #standing(versions: readonly SettingVersion<T>[]): Standing<T> {
    const heads = headsOf(versions);
    const sources = { file: this.#definition.file, package: 'a work package' };
    const sides = [...new Map(heads.map((head) => [spelt(head.value), head])).values()].map(
      ({ from, author, value }) => ({
        source: from ? sources[from] : (author ?? 'a command'),
        value: value ?? undefined,
      }),
    );
    const value = sides.find((side) => side.value !== undefined)?.value;
    return { value, heads: heads.map(({ id }) => id), rivals: sides.length > 1 ? sides : [] };
  }

  /** By name, the removed ones included. */
  all(project: Project): Map<string, Standing<T>> {
    const versions = this.#versions(project);
    const names = [...new Set(versions.map(({ name }) => name))].sort();
    return new Map(names.map((name) => [name, this.#standing(versions.filter((version) => version.name === name))]));
  }

  get(project: Project, name: string): Standing<T> {
    return this.all(project).get(name) ?? this.#standing([]);
  }

  /** Without a value, removes the name. */
  async save(project: Project, name: string, value: T | undefined, { seen, author }: Saver = {}): Promise<void> {
    const parents = seen ?? this.get(project, name).heads;
    const checked = this.#definition.schema.nullable().parse(value ?? null);
    const version = versionOf({ name, parents, author, value: checked });
    await project.addRecords(this.#definition.topic, [...this.#versions(project), version]);
  }

  /** Takes in the file as a work package carries it, in place of what earlier packages brought. */
  async takeIn(project: Project, text: string): Promise<void> {
    const known = this.#versions(project);
    const arriving = this.#arriving(known, textSource(text, this.#definition.file), 'package');
    if (arriving.length > 0) await project.addRecords(this.#definition.topic, [...known, ...arriving]);
  }
}
