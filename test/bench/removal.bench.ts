// Taking back the import that brought the paper's corpus (parses, graphs and trees, in one folder), once eight
// people have each annotated an eighth of it, which makes ten layers.
import { join } from 'node:path';
import { bringBack, planRemoval } from '../../electron/workspace/corpus/removing.ts';
import { contentsOf } from '../../electron/workspace/corpus/contents.ts';
import { Project } from '../../electron/workspace/project.ts';
import { bin, scratch } from '../support/cli.ts';
import { hasCorpora } from '../support/data.ts';
import { annotateInEighths } from './annotators.ts';
import { figure, fullSize, ms, skipped, timed } from './harness.ts';

async function measure() {
  const { largeFiles, limited } = await import('./large-project.ts');
  const { folder } = largeFiles(fullSize);
  const path = join(scratch(), 'project');
  const importing = limited(bin, 'import', path, folder);
  await annotateInEighths(path);
  const within = (time: number) => ({ text: `the import's ${ms(importing)}`, met: time <= importing });

  const removing = limited(bin, 'remove', path, '--import', folder);
  figure('remove --import, 39,260 sentences and ten layers', ms(removing), within(removing));
  figure('restore', ms(limited(bin, 'restore', path)));

  const project = new Project(path);
  figure('in the app: listing the contents', ms(await timed(() => contentsOf(project, 'command'))));
  const inApp = await timed(async () => {
    await planRemoval(project, { import: folder }, 'command').make();
    await project.refresh();
  });
  figure('in the app: taking it back', ms(inApp), within(inApp));
  const restoring = () => bringBack(project, { import: folder }, 'command').then(() => project.refresh());
  figure('in the app: restoring it', ms(await timed(restoring)));
  figure(
    'in the app: excluding one item',
    ms(await timed(() => planRemoval(project, { items: ['s7'] }, 'command').make())),
  );
  await project.close();
}

if (hasCorpora) await measure();
else skipped('taking back an import', 'there are no corpora');
