import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clauseworks, scratch } from '../support/cli.ts';
import { fixture } from '../support/data.ts';
import { itemOpen, press, saved, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

endToEnd(
  'saving',
  () => {
    test('a failed save shows at once and is retried; an edit made while the server is dead survives the browser too', async () => {
      const project = join(scratch(), 'p');
      const stored = () => clauseworks('export', project, '--layer', 'annotator-1', '--to', 'hca-features').stdout;
      clauseworks('import', project, fixture('cases/astral.features'));
      let app = await startApp({ project, browser: true });
      try {
        await itemOpen(app.page);
        renameSync(project, `${project}-moved`);
        await press(app.page, 'ArrowDown', 'c');
        expect(await app.page.getByText('Not saved yet').textContent()).toContain('no longer at');
        renameSync(`${project}-moved`, project);
        await saved(app.page);
        expect(stored()).toContain('<CND>');

        await app.server!.stop('SIGKILL');
        await press(app.page, 'e');
        expect(await app.page.getByText('Not saved yet').textContent()).toContain('connection');
        await app.close();
        app = await startApp({ project, home: app.home, browser: true });
        await expect.poll(stored).toContain('<REA>');
        await app.page.locator('[data-key="link:1"]').getByText('Reason', { exact: true }).waitFor();
      } finally {
        await app.close();
      }
    });

    test('two windows on one layer see each other’s edits, and either can undo the other’s', async () => {
      const project = join(scratch(), 'p');
      clauseworks('import', project, fixture('cases/astral.features'));
      const app = await startApp({ project, browser: true });
      const shows = (page, label) => page.locator('[data-key="link:1"]').getByText(label, { exact: true }).waitFor();
      try {
        const other = await app.page.context().newPage();
        await other.goto(app.page.url());
        await Promise.all([itemOpen(app.page), itemOpen(other)]);
        await press(app.page, 'ArrowDown', 'c');
        await shows(other, 'Condition');
        await press(other, 'ArrowDown', 'e');
        await shows(app.page, 'Reason');
        await press(app.page, 'z');
        await shows(other, 'Condition');
        const { stdout, stderr } = clauseworks('export', project, '--layer', 'annotator-1', '--to', 'hca');
        expect([stdout.includes('Condition'), stderr]).toEqual([true, '']);
      } finally {
        await app.close();
      }
    });
  },
  { browser: true },
);
