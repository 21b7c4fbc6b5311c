/** Which edges agree with which relation in a project. Each ruling is a value of its own, so those of two copies merge. */
import { z } from 'zod';
import { readCsv, writeCsv } from '../../../core/formats/csv.ts';
import { BadInput, type Source } from '../../../core/formats/format.ts';
import { checkedRelations, type Ruling, rulingSchema, withColon } from '../../../core/graph/repair/agreement.ts';
import { ProjectSetting } from '../project-setting.ts';
import type { Project } from '../project.ts';

export const rulingsName = 'edge-agreement.csv';
const columns = ['framework', 'relation', 'edge', 'agrees'];

const nameOf = ({ framework, relation, edge }: Omit<Ruling, 'agrees'>): string => `${framework} ${relation} ${edge}`;

function readRulings(source: Source): Map<string, Ruling> {
  const rows = readCsv(source);
  const header = rows.findIndex(({ cells }) => cells[0].toLowerCase() === columns[0]);
  const rulings = rows.slice(header + 1).map(({ cells: [framework, name = '', edge = '', answer = ''], line }) => {
    const relation = checkedRelations.find((own) => own.toLowerCase() === name.toLowerCase());
    if (!relation) throw new BadInput(`“${name}” is no relation; the columns are ${columns.join(', ')}`, line);
    const agrees = z.stringbool().safeParse(answer).data;
    const ruling = rulingSchema.safeParse({ framework: framework.toLowerCase(), relation, edge, agrees }).data;
    if (!ruling) throw new BadInput('a row reads like amr,Condition,:time,yes', line);
    return withColon(ruling);
  });
  return new Map(rulings.map((ruling) => [nameOf(ruling), ruling]));
}

const stored = new ProjectSetting<Ruling>({
  topic: 'edge-agreement',
  schema: rulingSchema,
  file: rulingsName,
  read: readRulings,
});

/** Where copies of the project have ruled against each other, the built-in table decides until somebody rules again. */
export function rulingsOf(project: Project): Ruling[] {
  return [...stored.all(project).values()].flatMap(({ value, rivals }) => (value && rivals.length === 0 ? value : []));
}

export function ruleOn(
  project: Project,
  given: Omit<Ruling, 'agrees'> & { agrees?: boolean },
  author?: string,
): Promise<void> {
  const { agrees, ...about } = withColon(given);
  return stored.save(project, nameOf(about), agrees === undefined ? undefined : { ...about, agrees }, { author });
}

type Packed = { readonly [rulingsName]?: string };

/** A project that has never ruled packs no file. */
export function rulingsToPack(project: Project): Packed {
  const rows = rulingsOf(project).map(({ framework, relation, edge, agrees }) => [
    framework,
    relation,
    edge,
    agrees ? 'yes' : 'no',
  ]);
  return stored.all(project).size > 0 ? { [rulingsName]: writeCsv([columns, ...rows]) } : {};
}

export async function takeInRulings(project: Project, { [rulingsName]: text }: Packed): Promise<void> {
  if (text !== undefined) await stored.takeIn(project, text);
}
