import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Project } from '../../electron/workspace/project.ts';
import { decisionsOf } from '../../electron/workspace/study/decisions.ts';
import { clauseworks, scratch } from '../support/cli.ts';
import { root } from '../support/data.ts';
import { type App, expectAccessible, itemOpen, press, saved, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

endToEnd('the study of clauses and graphs', () => {
  const project = join(scratch(), 'p');
  let app: App;
  const button = (name: string) => app.page.getByRole('button', { name, exact: true });
  const repairs = () => app.page.getByRole('group', { name: 'Repairs' }).innerText();
  async function matrix() {
    await button('Statistics').click();
    await app.page.getByRole('tab', { name: 'Clauses and graphs' }).click();
  }
  async function rule(label: string) {
    await button('Edges that agree…').click();
    await app.page.getByLabel('Ruling on :time').selectOption({ label });
    await button('Done').click();
  }

  beforeAll(async () => {
    const files = ['sentences.features', 'faulty.amr'].map((name) => join(root, 'resources/sample', name));
    clauseworks('import', project, ...files);
    app = await startApp({ project });
    await itemOpen(app.page, 'sample-1');
  });
  afterAll(() => app?.close());

  test('a cell opens its sentences, and a ruling changes the matrix and the repairs', async () => {
    await matrix();
    await button('Condition as :time, disagreeing: 1').waitFor();
    await expectAccessible(app.page);
    await rule('agrees');
    await button('Condition as :time: 1').click();
    await expect.poll(repairs).toContain('agrees with 4 of 4');
    await matrix();
    await rule('as built in');
    await button('Condition as :time, disagreeing: 1').click();
    await expect.poll(repairs).toContain('replace :time with :condition');
  });

  test('a rejection is learnt from, until it is undone', async () => {
    const learnt = async () => {
      await saved(app.page);
      const opened = new Project(project);
      return (await decisionsOf(opened))['amr Condition :time :condition'];
    };
    await press(app.page, 'x');
    await expect.poll(learnt).toEqual([0, 1]);
    await press(app.page, 'z');
    await expect.poll(learnt).toBeUndefined();
    await expect.poll(repairs).toContain('replace :time');
    await press(app.page, 'Enter');
    await expect.poll(learnt).toEqual([1, 1]);
  });

  test('the figure holds the tree and the graph', async () => {
    await button('Figure…').click();
    await app.page.getByRole('dialog').getByText('(b) AMR').waitFor();
    const file = await app.downloading(() =>
      app.page.getByRole('dialog').getByRole('button', { name: 'TikZ' }).click(),
    );
    expect(`${file}`).toContain('(b)\\ AMR');
  });
});
