/** The projects and files that are pictured, where the sample will not do. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeTree } from '../../core/hca/tree.ts';
import { Project } from '../../electron/workspace/project.ts';
import { plan } from '../../electron/workspace/team/planning.ts';
import { itemsOf, saveTrees, team } from '../support/campaign.ts';
import { clauseworks, scratch } from '../support/cli.ts';
import { readPath, root } from '../support/data.ts';
import { hcaOf, lessons } from '../support/lessons.ts';

const sample = (name: string) => join(root, 'resources/sample', name);

function run(...args: string[]) {
  const { status, stderr } = clauseworks(...args);
  if (status !== 0) throw new Error(stderr);
}

function imported(name: string, ...args: string[]) {
  const path = join(scratch(), name);
  run('import', path, ...args);
  return path;
}

export function rawSentences() {
  const lines = [
    'Since the visitors left, it has been quiet.',
    'The more you weed, the more they grow.',
    'Marrows grew where the heap had been, as we hoped they would.',
    'We net the kale so the pigeons go next door.',
    'Whoever took my fork should own up.',
    'It was so hot the lettuces bolted, which nobody had expected.',
  ];
  return imported('Allotments', scratch({ 'news.txt': lines.join('\n') }));
}

/** Made-up sentences of a team that calls every since-clause a Reason, and every while-clause a Concession. */
export function ownConvention() {
  const patterns = [
    '[Reason since/S # ,] # .',
    '# [Concession while/S # .]',
    '# [Time when/S # .]',
    '{But # , | but/C # .}',
  ];
  return imported('Village', scratch({ 'trees.hca': hcaOf(lessons(80, { patterns })) }));
}

const paragraphs = [
  'Young street trees often die in their first summer because paving keeps the rain from their roots. Watering them by lorry works, but few towns can afford it.',
  'We describe a gravel trench that leads water from the gutter to each tree. If a storm fills the trench, an overflow pipe opens so that the roots do not drown.',
  'We planted sixty limes along two streets and measured them for three years. The measurements show that trees with a trench grew faster, although road salt harmed a few of them.',
];

export function rawDocument() {
  return imported('Abstracts', scratch({ 'street-trees.txt': paragraphs.join('\n\n') }), '--lines', 'prose');
}

/** PDTB relations over the first two paragraphs, beside their raw text. */
export function pdtbFile() {
  const text = paragraphs.slice(0, 2).join('\n\n');
  const span = (words: string) => `${text.indexOf(words)}..${text.indexOf(words) + words.length}`;
  const row = ([connective, sense, arg1, arg2]: string[]) => {
    const fields = { 0: 'Explicit', 1: span(connective), 7: connective, 8: sense, 14: span(arg1), 20: span(arg2) };
    return Array.from({ length: 34 }, (_, at) => fields[at] ?? '').join('|');
  };
  const relations = [
    'because|Contingency.Cause.Reason|Young street trees often die in their first summer|paving keeps the rain from their roots',
    'but|Comparison.Concession.Arg2-as-denier|Watering them by lorry works|few towns can afford it',
    'If|Contingency.Condition.Arg2-as-cond|an overflow pipe opens|a storm fills the trench',
    'so that|Contingency.Purpose.Arg2-as-goal|an overflow pipe opens|the roots do not drown',
  ];
  const folder = join(scratch(), 'relations');
  mkdirSync(folder);
  writeFileSync(join(folder, 'street-trees.txt'), text);
  const path = join(folder, 'street-trees.pdtb');
  writeFileSync(path, relations.map((relation) => `${row(relation.split('|'))}\n`).join(''));
  return path;
}

/** Each simulated annotator hands in the sample's trees, with some labels mistaken for others. */
const slips = [{}, { Time: 'Condition' }, { Relative: 'Appositive', Reason: 'Time' }];

export async function simulatedTeam() {
  const { entries } = readPath(sample('sentences.features'));
  const project = await Project.openOrCreate(imported('Harbour', sample('sentences.features')));
  await plan(project, { annotators: team, rounds: [{ share: 100, double: 100 }], unaided: 25, seed: 1 });
  for (const [at, name] of team.entries()) {
    const assigned = itemsOf(project, name);
    const trees = entries.flatMap(({ item, trees: { clauses } }) => {
      if (!clauses || !assigned.includes(item.id)) return [];
      const nodes = clauses.nodes.map((node) => {
        const relation = node.link && slips[at][node.link.relation];
        return relation ? { ...node, link: { ...node.link, relation } } : node;
      });
      return [{ item, tree: makeTree(nodes, clauses.markers) }];
    });
    await saveTrees(project, name, trees);
  }
  await project.close();
  return project.path;
}
