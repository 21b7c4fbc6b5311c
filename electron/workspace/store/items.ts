import { join } from 'node:path';
import { featuresFields } from '../../../core/formats/metadata.ts';
import type { Described, FieldRevision, GivenFields } from '../../../core/project/field-revision.ts';
import { ActionIndex, type Stamped } from '../../../core/project/history.ts';
import {
  type ItemRevision,
  keyOf,
  type Mention,
  type Recut,
  versionLength,
} from '../../../core/project/item-revision.ts';
import { headsOf } from '../../../core/project/revision.ts';
import type { Fields, Item } from '../../../core/text/item.ts';
import { fieldsOf } from '../../../core/text/metadata.ts';
import { Arrivals } from './arrivals.ts';
import { FieldChanges, type FieldLine, fieldLine, merged } from './fields.ts';
import { itemKey, textVersion } from './ids.ts';
import { inOrder } from './item-order.ts';
import type { Place } from './log.ts';
import { fieldsBefore, type Header, LogFolder, type Writer } from './log-folder.ts';
import { type Cuttable, recutId, Recuts } from './recuts.ts';

/** What stays in memory of an item. It follows the item's revisions; its tokens are read when needed. */
export interface ItemHead {
  /** Among the items that have not been removed. */
  readonly position: number;
  /** The name that it was given, made unique in this project. The logs refer to it by `key`. */
  readonly id: string;
  readonly key: string;
  /** Of its text and tokens. */
  readonly version: string;
  readonly kind: Item['kind'];
  readonly text: string;
  /** The id of the document that a sentence comes from, which need not be an item. */
  readonly document?: string;
  /** The import that brought it. */
  readonly import?: string;
  /** The ids that it came under, other than `id`. */
  readonly aliases: readonly string[];
  /** Why it has left the project, if it has. */
  readonly removed?: string;
  /** Set if some split or join takes or gives it: `replaced` while others stand in its place, `undone` while it waits on one. */
  readonly cut?: 'standing' | 'replaced' | 'undone';
  /** Set while copies of the project have changed it in different ways. */
  readonly conflict?: boolean;
}

interface Stub extends Place, Stamped, Pick<ItemRevision, 'version' | 'removed' | 'recut'> {}

interface Held extends Mutable<ItemHead>, Mutable<Cuttable> {
  /** Whether its own heads disagree. */
  divided?: boolean;
  readonly stubs: Stub[];
  current: Stub;
  beside?: ItemRevision['beside'];
  /** What the files gave it, once that has been asked for. */
  given?: Pick<Item, 'fields'>;
}

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };
/** A first revision leaves out its id and parents. */
type Line = Omit<ItemRevision, 'id' | 'parents'> & Partial<ItemRevision>;

const tokensKey = Buffer.from(',"tokens":');
const mostNamesakes = 6;
const none: readonly never[] = [];

/** A project's items, with every version of their texts. */
export class Items {
  readonly folder: LogFolder;
  /** Each item that has changed, left or come back since the project was read, as often as it has. Adding one does not count. */
  readonly changed: ItemHead[] = [];
  /** By the item's id. */
  readonly actions = new ActionIndex<string>();
  readonly fields = new FieldChanges();
  readonly #byKey = new Map<string, Held>();
  readonly #byId = new Map<string, Held>();
  readonly #byAlias = new Map<string, Held[]>();
  readonly #mentions = new Map<string, (Place & Pick<Mention, 'name' | 'document'>)[]>();
  /** The last number that each name was given a copy of. */
  readonly #copies = new Map<string, number>();
  /** In format 1 a tree names only an id. These are the texts of an id that has several, and who wrote each. */
  readonly #rivals = new Map<string, { version: string; installation: string }[]>();
  readonly #recuts = new Recuts<Held>(this.#byKey);
  #recutsStale = false;
  #fieldsEpoch = 0;
  #live: Held[] | undefined = [];

  constructor(path: string, writer: Writer, arrivals = new Arrivals()) {
    this.folder = new LogFolder(join(path, 'items'), writer, {
      line: (bytes, place, header) => {
        this.#fieldsEpoch++;
        if (header.format === 1) return this.#readFormat1(JSON.parse(bytes.toString()) as Item, place, header);
        const line = fieldsBefore<Line | Mention | FieldLine>(bytes, tokensKey);
        const { takenBack } = arrivals;
        if ('of' in line) {
          if (!takenBack.hidesSource(line.of, line.import)) this.#readMention(line, place);
        } else if ('about' in line) {
          if (!takenBack.imports.has(line.import ?? '')) this.fields.read(line);
        } else arrivals.admit(line, () => this.#readRevision(line, place));
      },
    });
  }

  /** Grows with every change, so that a cache can tell when it is stale. */
  get epoch(): number {
    return this.changed.length;
  }

  /** Grows whenever some item's fields may have changed. */
  get fieldsEpoch(): number {
    return this.#fieldsEpoch;
  }

  #readFormat1(item: Item, place: Place, { installation }: Header): void {
    const [version, earlier] = [textVersion(itemKey(item), item), this.#byId.get(item.id)];
    this.#readRevision(
      { version, name: item.id, kind: item.kind, text: item.text, tokens: none, document: item.document },
      place,
    );
    if (!earlier || earlier.stubs[0].version === version) return;
    const rivals = this.#rivals.get(item.id) ?? [{ version: earlier.stubs[0].version, installation: '' }];
    this.#rivals.set(item.id, [...rivals, { version, installation }]);
  }

  #readMention({ of, name, document }: Mention, { log, offset, length }: Place): void {
    if (typeof of !== 'string' || typeof name !== 'string') throw new TypeError('not a mention');
    const mention = { log, offset, length, name, document };
    if (!this.#mentions.get(of)?.push(mention)) this.#mentions.set(of, [mention]);
    const held = this.#byKey.get(of);
    if (!held) return;
    held.document ??= document;
    held.given = undefined;
    this.#alias(held, name);
  }

  #alias(held: Held, name: string): void {
    if (name === held.id || held.aliases.includes(name)) return;
    held.aliases = [...held.aliases, name];
    if (!this.#byAlias.get(name)?.push(held)) this.#byAlias.set(name, [held]);
  }

  #readRevision(line: Line, { log, offset, length }: Place): void {
    const { version, id = version, parents = none, name, kind, text, removed, recut, step } = line;
    const named = typeof name === 'string' && version?.length === versionLength;
    if (!named || typeof text !== 'string' || (kind !== 'sentence' && kind !== 'document'))
      throw new TypeError('not an item');
    const stub: Mutable<Stub> = { log, offset, length, id, parents, version, removed, recut };
    const key = keyOf(version);
    let held = this.#byKey.get(key);
    // Two copies of the project may have imported the same file.
    if (held?.stubs.some((other) => other.id === id)) return;
    if (held) held.stubs.push(stub);
    else {
      const position = this.#live?.length ?? 0;
      held = { position, id: this.freeId(name), key, version, kind, text, aliases: none, stubs: [stub], current: stub };
      held.document = line.document ?? this.#mentions.get(key)?.find((mention) => mention.document)?.document;
      held.import = line.import;
      this.#byKey.set(key, held);
      this.#byId.set(held.id, held);
      if (line.beside) held.beside = line.beside;
      if (held.beside) this.#live = undefined;
      this.#live?.push(held);
      this.#alias(held, name);
      for (const mention of this.#mentions.get(key) ?? none) this.#alias(held, mention.name);
      this.#recutsStale ||= !!this.#recuts.touching(key);
      if (parents.length === 0 && !recut) return;
    }
    if (recut) this.#recuts.add(recut);
    if (parents.length === 0) held.origin ??= recut;
    stub.step = step;
    stub.action = line.action && this.actions.add({ ...line, id, parents }, held.id);
    this.#settle(held);
  }

  /** In a conflict the item shows the first head by id that keeps it, which is the same on every machine. */
  #settle(held: Held): void {
    const heads = headsOf(held.stubs);
    const current = heads.find(({ removed }) => removed === undefined) ?? heads[0];
    if (current.version !== held.version) held.text = current.log.read<Line>(current).text;
    const fate = ({ version, removed, recut }: Stub): string =>
      `${version} ${removed === undefined} ${recut && recutId(recut)}`;
    held.current = current;
    held.version = current.version;
    held.taken = current.parents.length > 0 ? current.recut : undefined;
    // Two first revisions differ only in how they are tokenised.
    held.divided = heads.some((head) => head.parents.length > 0 && fate(head) !== fate(current));
    if (this.#recuts.touching(held.key)) this.#recutsStale = true;
    else this.#stand(held, { removed: current.removed, conflict: held.divided });
    this.changed.push(held);
  }

  #stand(held: Held, standing: Pick<ItemHead, 'removed' | 'cut' | 'conflict'>): void {
    if ((standing.removed === undefined) !== (held.removed === undefined) || standing.cut !== held.cut) {
      this.#live = undefined;
      this.changed.push(held);
    }
    Object.assign(held, standing);
  }

  /** Works out which splits and joins stand. Call it once new lines have been read. */
  catchUp(): void {
    if (!this.#recutsStale) return;
    this.#recutsStale = false;
    const recuts = this.#recuts;
    const sourcesOf = (held: Held): Held[] => recuts.itemsOf(held.origin?.from ?? none);
    const inConflict = (held: Held): boolean => !!held.divided || sourcesOf(held).some(inConflict);
    for (const held of recuts.items) {
      const successors = recuts.successors(held);
      const cut = recuts.isDormant(held) ? 'undone' : successors ? 'replaced' : 'standing';
      const reasons = {
        undone: 'its split or join was undone',
        replaced: `it is now ${successors?.map(({ id }) => id).join(' and ')}`,
        standing: held.current.removed,
      };
      const [source] = sourcesOf(held);
      if (source) Object.assign(held, { document: source.document, import: source.import });
      this.#stand(held, { removed: reasons[cut], cut, conflict: inConflict(held) });
      for (const { id, aliases } of sourcesOf(held)) for (const name of [id, ...aliases]) this.#alias(held, name);
    }
  }

  /** The splits and joins that take or give an item, whether or not they stand. */
  recutsOf({ key }: ItemHead): readonly Recut[] {
    return this.#recuts.touching(key) ?? none;
  }

  /** Every item that some split or join takes or gives. */
  get recutItems(): ItemHead[] {
    return this.#recuts.items;
  }

  /** The items that hold an item's words now: itself, those cut from it, or those it was cut from. */
  heirs({ key }: ItemHead): ItemHead[] {
    return this.#recuts.heirs(this.#byKey.get(key)!);
  }

  /** An item, and all that splits and joins connect it with. */
  family({ key }: ItemHead): ItemHead[] {
    return this.#recuts.family(this.#byKey.get(key)!);
  }

  /** The name itself if no item has it, and else `name~2` or the like. `reserved` are about to be added. */
  freeId(name: string, reserved?: { has(id: string): boolean }): string {
    const isFree = (id: string): boolean => !this.#byId.has(id) && !reserved?.has(id);
    if (isFree(name)) return name;
    let copy = this.#copies.get(name) ?? 2;
    while (!isFree(`${name}~${copy}`)) copy++;
    this.#copies.set(name, copy);
    return `${name}~${copy}`;
  }

  /** Those that have not been removed, in the order in which they were added. The parts of a sentence take its place. */
  get heads(): readonly ItemHead[] {
    if (this.#live) return this.#live;
    this.#live = inOrder(this.#byKey).filter(({ removed }) => removed === undefined);
    this.#live.forEach((held, position) => (held.position = position));
    return this.#live;
  }

  /** The removed ones too. */
  get all(): Iterable<ItemHead> {
    return this.#byKey.values();
  }

  /** Undefined for a removed item. */
  head(id: string): ItemHead | undefined {
    const held = this.#byId.get(id);
    return held && this.heads[held.position] === held ? held : undefined;
  }

  /** The item of an id, removed or not. */
  named(id: string): ItemHead | undefined {
    return this.#byId.get(id);
  }

  /** The items that came under an id, the one that has it first. */
  under(id: string): ItemHead[] {
    return [this.#byId.get(id) ?? [], this.#byAlias.get(id) ?? []]
      .flat()
      .filter(({ removed }) => removed === undefined);
  }

  /** The first few other texts that came under one of this one's ids; the rest of a split sentence is not one. */
  namesakes(id: string): string[] {
    const head = this.#byId.get(id);
    const own = new Set([id, ...(head ? this.family(head) : []).map((other) => other.id)]);
    const others = [id, ...(head?.aliases ?? none)].flatMap((name) => this.under(name).slice(0, mostNamesakes));
    return [...new Set(others.map((other) => other.id))].filter((other) => !own.has(other));
  }

  /** The item of a key or of a version, removed or not. */
  keyed(version: string): ItemHead | undefined {
    return this.#byKey.get(keyOf(version));
  }

  /** With the fields that every file gave it; of two values, the later. */
  #read(held: Held, stub: Stub): Item {
    const line = stub.log.read<Line>(stub);
    // A revision from a work package lacks the fields, which may give a tree away.
    const first = held.stubs.find(({ parents }) => parents.length === 0) ?? stub;
    const [source] = this.#recuts.itemsOf(held.origin?.from ?? none);
    let { document, meta } = source
      ? this.#read(source, source.current)
      : first === stub
        ? line
        : first.log.read<Line>(first);
    for (const place of this.#mentions.get(held.key) ?? none) {
      const mention = place.log.read<Mention>(place);
      document = mention.document ?? document;
      meta = mention.meta ? { ...meta, ...mention.meta } : meta;
    }
    const { kind, text, tokens } = line;
    return { id: held.id, kind, text, tokens, ...(document !== undefined && { document }), ...(meta && { meta }) };
  }

  /** The fields that files gave an item, whatever people have changed since. A part of a sentence starts from its source's. */
  givenFields(about: Described): Fields | undefined {
    const name = about.slice(about.indexOf(' ') + 1);
    const held = about.startsWith('item ') ? this.#byKey.get(name) : this.#byId.get(name);
    const old = this.fields.inFormat1(about);
    if (!held || this.described(held) !== about) return merged(old, this.fields.given(about));
    const [source] = this.#recuts.itemsOf(held.origin?.from ?? none);
    held.given ??= { fields: this.#readFields(held) };
    return merged(source && this.ownFields(this.described(source)), old, held.given.fields, this.fields.given(about));
  }

  #readFields({ stubs, key }: Held, imports?: ReadonlySet<string | undefined>): Fields | undefined {
    const places = [...stubs.filter(({ parents }) => parents.length === 0), ...(this.#mentions.get(key) ?? none)];
    const lines = places.map((place) => place.log.read<Line | Mention>(place));
    const wanted = imports ? lines.filter((line) => imports.has(line.import)) : lines;
    return merged(...wanted.map(({ fields, meta }) => fields ?? featuresFields(meta)));
  }

  /** The fields that the records of some imports gave an item. */
  fieldsGivenBy(key: string, imports: ReadonlySet<string | undefined>): Fields | undefined {
    return this.#readFields(this.#byKey.get(key)!, imports);
  }

  /** What the changes to an item's own fields are kept under. */
  described({ kind, id, key }: ItemHead): Described {
    return kind === 'document' ? `document ${id}` : `item ${key}`;
  }

  ownFields(about: Described): Fields | undefined {
    return merged(this.givenFields(about), this.fields.changed(about));
  }

  #fieldsAbout(head: ItemHead): Pick<Item, 'fields' | 'documentFields'> {
    const fields = this.ownFields(this.described(head));
    const documentFields = head.document === undefined ? undefined : this.ownFields(`document ${head.document}`);
    return { ...(fields && { fields }), ...(documentFields && { documentFields }) };
  }

  /** Its own, and the others of its document. */
  fieldsOf(head: ItemHead): Fields {
    return fieldsOf(this.#fieldsAbout(head));
  }

  /** The item as it stands, removed or not. */
  get(id: string): Item | undefined {
    const held = this.#byId.get(id);
    return held && { ...this.#read(held, held.current), ...this.#fieldsAbout(held) };
  }

  /** An item as it was at one version, without its metadata. */
  at(version: string): Item | undefined {
    const held = this.#byKey.get(keyOf(version));
    const stub = held?.stubs.find((other) => other.version === version);
    return stub && this.#read(held!, stub);
  }

  /** The history without its content. Reads nothing from disk. */
  outlines(id: string): readonly (Stamped & Pick<ItemRevision, 'version' | 'removed' | 'recut'>)[] {
    return this.#byId.get(id)?.stubs ?? none;
  }

  /** Without metadata, which has a history of its own. */
  history(id: string): ItemRevision[] {
    const held = this.#byId.get(id);
    return (held?.stubs ?? none).map((stub) => {
      const { id, parents, version } = stub;
      return {
        ...stub.log.read<Line>(stub),
        fields: undefined,
        ...this.#read(held!, stub),
        name: held!.id,
        id,
        parents,
        version,
      };
    });
  }

  /** The versions that a tree of format 1 may have been made on, those of its own installation first. */
  versionsInFormat1(id: string, installation?: string): string[] {
    const rivals = this.#rivals.get(id);
    if (!rivals) return this.#byId.has(id) ? [this.#byId.get(id)!.stubs[0].version] : [];
    const own = rivals.filter((rival) => rival.installation === installation);
    return [...own, ...rivals].map(({ version }) => version);
  }

  has({ version, id }: Pick<ItemRevision, 'version' | 'id'>): boolean {
    return !!this.#byKey.get(keyOf(version))?.stubs.some((stub) => stub.id === id);
  }

  /** Gives the revisions that were new. */
  async append(revisions: readonly ItemRevision[], mentions: readonly Mention[] = []): Promise<ItemRevision[]> {
    const fresh = revisions.filter((revision) => !this.has(revision));
    // The tokens come after all that opening needs.
    const lines = fresh.map(({ version, id, parents, name, kind, text, tokens, document, meta, fields, ...rest }) => {
      const place = id === version ? undefined : { id, parents };
      return { version, ...place, name, kind, ...rest, document, text, tokens, meta, fields };
    });
    const ofDocuments = this.fields.news([...fresh, ...mentions]).map(fieldLine);
    await this.folder.append(
      { log: 'items' },
      [...ofDocuments, ...lines, ...mentions].map((line) => JSON.stringify({ ...line, documentFields: undefined })),
    );
    this.catchUp();
    return fresh;
  }

  appendFields(revisions: readonly (FieldRevision | GivenFields)[]): Promise<void> {
    const lines = revisions.map((revision) => JSON.stringify(fieldLine(revision)));
    return this.folder.append({ log: 'items' }, lines);
  }
}
