// Importing a corrected file of the paper's size, beside importing it the first time. One sentence in a hundred is
// deleted, and one in a hundred loses its first letter's case.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bin, scratch } from '../support/cli.ts';
import { hasCorpora } from '../support/data.ts';
import { annotateInEighths } from './annotators.ts';
import { figure, fullSize, ms, skipped } from './harness.ts';

function correct(path: string) {
  const records = readFileSync(path, 'utf8').split(/(?<=\n\n)/);
  const lowered = (record: string) => record.replace(/(?<=^# text = |^1\t)./gm, (letter) => letter.toLowerCase());
  const corrected = records.flatMap((record, at) => (at % 100 === 0 ? [] : at % 100 === 50 ? lowered(record) : record));
  writeFileSync(path, corrected.join(''));
}

async function measure() {
  const { largeFiles, limited } = await import('./large-project.ts');
  const [conllu, , hca] = largeFiles(fullSize).files;
  const project = join(scratch(), 'project');
  const importing = limited(bin, 'import', project, conllu);
  limited(bin, 'import', project, hca);
  await annotateInEighths(project);
  correct(conllu);
  const updating = limited(bin, 'import', project, conllu, '--update');
  figure('import --update, 39,260 parses and ten layers', ms(updating), {
    text: `the import's ${ms(importing)}`,
    met: updating <= importing,
  });
}

if (hasCorpora) await measure();
else skipped('updating', 'there are no corpora');
