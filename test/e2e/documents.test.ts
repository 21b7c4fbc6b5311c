import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Project } from '../../electron/workspace/project.ts';
import { scratch } from '../support/cli.ts';
import { type App, expectAccessible, itemOpen, press, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

const news = `Ferry strike ends

The ferry company said on Monday that it had reached a deal with
Northern Dockers, the union that called the strike. Sailings will
resume at once, although the timetable is still being redrawn by
the harbour board.

Passengers can ask for refunds.
`;

endToEnd('documents', () => {
  let app: App;
  const click = (name: string) => app.page.getByRole('button', { name, exact: true }).click();

  beforeAll(async () => {
    const project = await Project.openOrCreate(join(scratch(), 'p'));
    await project.close();
    app = await startApp({ project: project.path });
  });
  afterAll(() => app.close());

  test('wrapped text is proposed as running text, and a sentence is read between its neighbours', async () => {
    const { page } = app;
    const dialog = page.getByRole('dialog', { name: 'Import news.txt' });
    await app.choosing(join(scratch({ 'news.txt': news }), 'news.txt'), () => click('Import…'));
    await dialog.getByText('1 document and 4 sentences').waitFor();
    await dialog.getByText('since the lines are wrapped').waitFor();
    await expectAccessible(page);
    await dialog.getByLabel('A sentence a line').check();
    await dialog.getByText('6 sentences').waitFor();
    await dialog.getByLabel('with paragraphs kept').check();
    await dialog.getByText('1 document and 4 sentences').waitFor();
    await dialog.getByRole('button', { name: 'Import', exact: true }).click();
    await itemOpen(page, 'news');

    await click('Sentences');
    await itemOpen(page, 'news-1');
    await page.getByText('1 of 4 sentences').waitFor();
    await page.getByLabel('Search text or ids').fill('Sailings');
    await press(page, 'Enter');
    await itemOpen(page, 'news-3');
    const context = page.getByRole('group', { name: 'Context' });
    expect(await context.innerText()).toMatch(
      /Before\s+The ferry .* with Northern .*\s+After\s+¶ Passengers .*\s+news\s+3 of 4/,
    );
    await expectAccessible(page);
    await press(page, 'ControlOrMeta+d');
    await context.getByText('Ferry strike ends').waitFor();
    await expectAccessible(page);
    expect(app.errors).toEqual([]);
  });
});
