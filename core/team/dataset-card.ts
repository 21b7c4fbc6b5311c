/** A release's README, which is its dataset card. It says only what the release knows; the rest is for its authors. */
import { kindOfTask, type TaskKind } from '../formats/annotations.ts';
import { counted } from '../text/count.ts';
import { datasetFolder, describeShape, type Shape, yamlText } from './dataset.ts';
import { markdownText, writeTables } from './table-formats.ts';

export const cardName = 'README.md';

export interface Card {
  readonly project: string;
  readonly name: string;
  readonly format: string;
  readonly checksum: string;
  readonly languages: readonly string[];
  readonly shape: Shape;
  readonly splits: readonly (readonly [name: string, items: number])[];
  /** The names of the release's other files. */
  readonly files: readonly string[];
}

const annotations: Readonly<Record<TaskKind, string>> = {
  clauses: 'clause trees',
  discourse: 'discourse dependency trees',
  amr: 'AMR or UMR graphs',
  sdg: 'semantic dependency graphs',
};

const otherFiles = {
  'splits.csv': 'Each item’s split',
  'statistics.md': 'Counts of labels and lengths',
  'agreement.md': 'Agreement between the annotators, before adjudication',
  'guidelines.md': 'The annotation guidelines',
};

export const datasetFile = (split: string): string => `${datasetFolder}/${split}.jsonl`;

/** `datasets` allows no hyphen in the name of a split, and keeps `all` for itself. */
function splitNames(splits: readonly string[]): string[] {
  const taken = new Set(['all']);
  return splits.map((split) => {
    let name = split.replaceAll('-', '_');
    while (taken.has(name)) name += '_';
    taken.add(name);
    return name;
  });
}

function sizeOf(items: number): string {
  const steps = ['1K', '10K', '100K', '1M', '10M'];
  const at = Math.min(`${items}`.length - 3, steps.length - 1);
  return at <= 0 ? 'n<1K' : `${steps[at - 1]}<n<${steps[at]}`;
}

export function datasetCard({ project, name, format, checksum, languages, shape, files, ...card }: Card): string {
  const splits = card.splits.filter(([, items]) => items > 0);
  const names = splitNames(splits.map(([split]) => split));
  const items = splits.reduce((sum, [, count]) => sum + count, 0);
  const { features, rows } = describeShape(shape);
  const kinds = [...new Set(shape.tasks.map(kindOfTask))];
  const front = [
    `pretty_name: ${yamlText(`${project} ${name}`)}`,
    `language: [${languages.join(', ')}]`,
    `size_categories: [${sizeOf(items)}]`,
    `tags: [${kinds.join(', ')}]`,
    'configs:',
    '- config_name: default',
    '  data_files:',
    ...splits.flatMap(([split], at) => [
      `  - split: ${yamlText(names[at])}`,
      `    path: ${yamlText(datasetFile(split))}`,
    ]),
    'dataset_info:',
    '  features:',
    ...features.map((line) => `  ${line}`),
  ];
  const text = shape.hasText ? '' : ' It is stand-off: it has offsets, and no text.';
  const listed = [
    ['data', `The corpus itself, as ${format}`],
    [datasetFolder, 'The records that are described above'],
    ...Object.entries(otherFiles).filter(([file]) => files.includes(file)),
    ['SHA256SUMS', 'A checksum of every file but this one, which you may edit'],
  ];
  const list = (title: string, pairs: readonly (readonly string[])[]): string =>
    `## ${title}\n\n${pairs.map(([key, about]) => `- \`${key}\`: ${markdownText(about)}\n`).join('')}`;
  return [
    `---\n${front.join('\n')}\n---\n`,
    `# ${markdownText(`${project} ${name}`)}\n`,
    `${counted(items, 'item')} with ${new Intl.ListFormat('en').format(kinds.map((kind) => annotations[kind]))}, released with Clauseworks.${text}\nThe checksum of the trees and splits is \`${checksum}\`.\n`,
    '```python\nfrom datasets import load_dataset\n\ncorpus = load_dataset("path/to/this/folder")\n```\n',
    writeTables(
      [{ title: 'Splits', columns: ['split', 'items'], rows: splits.map(([, count], at) => [names[at], count]) }],
      'markdown',
    ),
    list('Records', rows),
    'Clauses and units count from 1, and a head of 0 is the root. The first member of a coordination stands for it, and the\nlater ones depend on that. Offsets count code points, as Python does, and exclude their end.\n',
    list('Files', listed),
    '## Source, licence and citation\n\nNot stated yet. Before publishing, say here where the texts come from, who annotated them, on what terms they may be used\nand how to cite them, and add `license` to the front matter.\n',
  ].join('\n');
}
