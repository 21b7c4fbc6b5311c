/** Which of a release's items go to train, dev and test. */
import type { ReleaseOrder } from '../../../core/api/team.ts';
import type { Report } from '../../../core/formats/format.ts';
import { groupBy } from '../../../core/team/group.ts';
import { drawSplits, readSplits, splitNames } from '../../../core/team/splits.ts';
import { counted } from '../../../core/text/count.ts';
import { UserError } from '../../files/faults.ts';
import { fileSource } from '../../files/source.ts';
import { valuesOf } from '../metadata.ts';
import type { Project } from '../project.ts';
import { refusing } from './texts.ts';

/** The splits that a table gives. A sentence that was split or joined since has that of the words that it took over. */
function givenSplits({ items }: Project, ids: readonly string[], file: string, report: Report): Map<string, string> {
  const heads = ids.map((id) => items.head(id)!);
  const forebears = heads
    .filter(({ cut }) => cut)
    .map((head) => ({
      id: head.id,
      names: items
        .family(head)
        .filter((other) => items.heirs(other).includes(head))
        .map(({ id }) => id),
    }));
  const names = [
    ...heads.flatMap(({ id, document }) => [id, document ?? id]),
    ...forebears.flatMap((own) => own.names),
  ];
  const given = refusing(file, () => readSplits(fileSource(file), names));
  for (const { id, names: own } of forebears.filter((other) => !given.has(other.id))) {
    const splits = [...new Set(own.flatMap((name) => given.get(name) ?? []))];
    if (splits.length > 0) given.set(id, splits.includes('train') ? 'train' : splits[0]);
    if (splits.length > 1)
      report({
        severity: 'warning',
        file,
        message: `${id} has words of ${splits.join(' and ')}, and goes to ${given.get(id)}`,
      });
  }
  return given;
}

export function splitsOf(
  project: Project,
  ids: readonly string[],
  order: ReleaseOrder,
  report: Report,
): Map<string, string[]> {
  const items = ids.map((id) => project.items.get(id)!).map(({ id, text, document }) => ({ id, text, document }));
  const file = order.splitsFrom;
  const given = file === undefined ? undefined : givenSplits(project, ids, file, report);
  const unnamed = items.filter(({ id, document = id }) => !given?.has(id) && !given?.has(document)).length;
  if (given && unnamed === ids.length)
    throw new UserError(`${file} names no gold item; each line is an id and its split, such as “${ids[0]},train”`);
  if (given && unnamed > 0)
    report({
      severity: 'warning',
      file,
      message: `drew a split for the ${counted(unnamed, 'item')} that it does not name`,
    });
  if (!order.shares.some(Boolean)) throw new UserError('At least one split needs a share of the items');
  const strata = valuesOf(
    project,
    order.stratify,
    ids.map((id) => project.items.head(id)!),
  );
  const splits = drawSplits(items, order.shares, order.seed, given, strata);
  const drawn = new Set(splits.values());
  const empty = splitNames.filter((name, at) => order.shares[at] > 0 && !drawn.has(name));
  if (!given && empty.length > 0 && items.some(({ document }) => document !== undefined))
    report({
      severity: 'warning',
      message: `nothing went to ${empty.join(' or ')}: a document’s sentences stay together, and there are too few documents`,
    });
  return new Map([...groupBy(ids, (id) => splits.get(id)!)].sort((a, b) => b[1].length - a[1].length));
}
