import { layerKey } from '../project/layer.ts';
import type { Task } from '../project/tasks.ts';
import { byName, groupBy } from './group.ts';
import type { Batch, RecordOf, Round, TeamRecord } from './records.ts';

export interface Assignment {
  readonly item: string;
  readonly task: Task;
  readonly annotator: string;
  readonly round: Round;
  readonly batch: Batch;
  readonly unaided: boolean;
}

export const samePerson = (a: string, b: string): boolean => a === b || layerKey(a) === layerKey(b);

/** Who has which item, as the records have it in whatever order they came. */
export class Campaign {
  readonly rounds: readonly Round[];
  /** Everyone who has ever been given work, since they may still send some back. */
  readonly annotators: readonly string[];
  /** In the order of the rounds. */
  readonly assignments: readonly Assignment[];
  readonly #records: ReadonlyMap<string, readonly TeamRecord[]>;
  readonly #members: ReadonlyMap<string, string>;
  /** A search asks `member` about every tree. */
  readonly #spellings = new Map<string, string | undefined>();
  readonly #roles: ReadonlyMap<string, boolean>;
  readonly #byItem: ReadonlyMap<string, readonly Assignment[]>;
  readonly #defaultTaskOf: (item: string) => Task;
  #holders: ReadonlyMap<string, readonly { annotator: string }[]> | undefined;

  /** `defaultTaskOf` serves the batches that name no task. An item is nobody's work while it is not `present`. */
  constructor(
    records: readonly TeamRecord[],
    defaultTaskOf: (item: string) => Task,
    present: (item: string) => boolean = () => true,
  ) {
    this.#defaultTaskOf = defaultTaskOf;
    this.#records = groupBy(
      records.toSorted((a, b) => (a.id < b.id ? -1 : 1)),
      ({ type }) => type,
    );
    const withdrawn = new Set(this.records('withdrawal').map(({ round }) => round));
    this.rounds = this.records('round')
      .filter(({ id }) => !withdrawn.has(id))
      .sort((a, b) => a.number - b.number);
    const batches = this.records('batch');
    const names = new Map(batches.map(({ annotator }) => [layerKey(annotator), annotator]));
    this.annotators = [...names.values()].sort(byName);
    this.#members = names;
    this.#roles = new Map(this.numbered('role').map(({ person, leading }) => [layerKey(person), leading]));
    const moved = groupBy(batches, ({ takenFrom }) => takenFrom);
    this.assignments = this.rounds.flatMap((round) =>
      batches
        .filter((batch) => batch.round === round.id)
        .flatMap((batch) => {
          const gone = new Set(moved.get(batch.id)?.flatMap(({ items }) => items));
          const [unaided, annotator] = [new Set(batch.unaided), names.get(layerKey(batch.annotator))!];
          return batch.items
            .filter((item) => !gone.has(item) && present(item))
            .map((item) => ({
              item,
              task: batch.task ?? defaultTaskOf(item),
              annotator,
              round,
              batch,
              unaided: unaided.has(item),
            }));
        }),
    );
    this.#byItem = groupBy(this.assignments, ({ item }) => item);
  }

  records<Type extends TeamRecord['type']>(type: Type): RecordOf<Type>[] {
    return [...(this.#records.get(type) ?? [])] as RecordOf<Type>[];
  }

  /** The latest last. */
  numbered<Type extends 'role' | 'change' | 'issue'>(type: Type): RecordOf<Type>[] {
    return this.records(type).sort((a, b) => (a as RecordOf<'role'>).number - (b as RecordOf<'role'>).number);
  }

  /** The name as the plan spells it. */
  member(name: string | undefined): string | undefined {
    if (name === undefined) return undefined;
    if (!this.#spellings.has(name)) this.#spellings.set(name, this.#members.get(layerKey(name)));
    return this.#spellings.get(name);
  }

  leads(name: string | undefined): boolean {
    return this.#roles.get(layerKey(name ?? '')) ?? false;
  }

  /** By its number or its name. */
  round(name: string): Round | undefined {
    return this.rounds.find((round) => `${round.number}` === name.trim() || samePerson(round.name, name));
  }

  /** In one task, or in all. */
  ofItem(item: string, task?: Task): readonly Assignment[] {
    const all = this.#byItem.get(item) ?? [];
    return task ? all.filter((assignment) => assignment.task === task) : all;
  }

  /** Those who have had an item in a task, though it was reassigned or its round withdrawn; undefined if nobody has. */
  everGiven(item: string, task: Task): readonly string[] | undefined {
    if (!this.#holders) {
      const given = this.records('batch').flatMap(({ annotator, task: named, items }) =>
        items.map((id) => ({ key: `${named ?? this.#defaultTaskOf(id)} ${id}`, annotator })),
      );
      this.#holders = groupBy(given, ({ key }) => key);
    }
    return this.#holders.get(`${task} ${item}`)?.map(({ annotator }) => this.member(annotator)!);
  }

  ofAnnotator(name: string): Assignment[] {
    const member = this.member(name);
    return this.assignments.filter(({ annotator }) => annotator === member);
  }
}
