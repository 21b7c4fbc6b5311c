import { conllu } from './conllu/index.ts';
import { discourseFormats, discourseSteps } from './discourse/index.ts';
import type { Choice, Format, Source, Step } from './format.ts';
import { graphFormats } from './graph/index.ts';
import { hcaFeatures } from './hca-features/index.ts';
import { hca } from './hca.ts';
import { sentenceTable } from './sentence-table.ts';
import { extensionOf, filledLines } from './source.ts';
import { syntaxFormats } from './syntax/index.ts';
import { text } from './text.ts';

/** In the order in which they are asked to recognise a file. Plain text takes what is left. */
export const formats: readonly Format[] = [
  hcaFeatures,
  hca,
  conllu,
  ...graphFormats,
  ...discourseFormats,
  ...syntaxFormats,
  sentenceTable,
  text,
];

export const steps: readonly Step[] = discourseSteps;

export const allChoices: readonly Choice[] = [
  ...new Map(
    [...formats, ...steps].flatMap((owner) => owner.choices ?? []).map((choice) => [choice.name, choice]),
  ).values(),
];

export function formatNamed(name: string): Format | undefined {
  return formats.find((format) => format.name === name.toLowerCase());
}

const headLines = 60;

/** By extension; for `.txt`, a table's, an unknown extension or none, by the first record. */
export function formatOf(source: Source): Format {
  const extension = extensionOf(source.path);
  const named = formats.filter((format) => format !== text && format.extensions.includes(extension));
  if (named.length === 1 && extension !== '.txt' && named[0] !== sentenceTable) return named[0];
  const head: string[] = [];
  for (const line of filledLines(source)) if (head.push(line.text) === headLines) break;
  const recognised = [...named, ...formats].find((format) => format.recognise?.(head, source));
  return recognised ?? (extension === '.txt' ? undefined : named.at(0)) ?? text;
}
