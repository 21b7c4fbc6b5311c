/** What fields cost a project of the paper's size: the same sentences with and without GUM's comments. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { textSource } from '../../core/formats/source.ts';
import { importFiles } from '../../electron/workspace/import.ts';
import { importFieldTable } from '../../electron/workspace/importing/field-table.ts';
import { fieldCounts, fieldTest } from '../../electron/workspace/metadata.ts';
import { Project } from '../../electron/workspace/project.ts';
import { home, scratch } from '../support/cli.ts';
import { corpus, readPath } from '../support/data.ts';
import { figure, fullSize, ms, timed } from './harness.ts';

process.env.CLAUSEWORKS_HOME = home;
const gum = readPath(corpus('gum/dep')).entries.map(({ item }) => item);
const items = Array.from({ length: fullSize }, (_, at) => {
  const item = gum[at % gum.length];
  return { ...item, id: `s${at}`, document: `${item.document}-${Math.floor(at / gum.length)}` };
});
const ignore = () => {};

async function imported(records: readonly object[]) {
  const folder = scratch();
  writeFileSync(join(folder, 'a.hca'), records.map((record) => `${JSON.stringify(record)}\n`).join(''));
  const project = await Project.openOrCreate(join(folder, 'p'));
  await importFiles(project, { paths: [join(folder, 'a.hca')], choices: {} }, ignore);
  await project.close();
  return project.path;
}

const opening = async (path: string) => ms(await timed(() => new Project(path).close(), 7));
const bare = await imported(items.map((item) => ({ ...item, fields: undefined, documentFields: undefined })));
const described = await imported(items);
figure('Opening, without fields', await opening(bare));
figure('Opening, with the fields of GUM', await opening(described));

const project = new Project(described);
const filtered = () => project.items.heads.filter(fieldTest(project, [{ name: 'genre', value: 'bio' }]));
figure('The first filter by a field', ms(await timed(filtered)));
figure('A later one', ms(await timed(filtered, 3)));
figure('Counting every value', ms(await timed(() => fieldCounts(project))));
const table = textSource(`id,level\n${items.map(({ id }, at) => `${id},${at % 6}\n`).join('')}`);
figure(
  'A table with a row for each',
  ms(await timed(() => importFieldTable(project, table, { choices: {}, report: ignore }))),
);
figure('A filter after a change', ms(await timed(filtered)));
await project.close();
figure('Opening, with that table too', await opening(described));
