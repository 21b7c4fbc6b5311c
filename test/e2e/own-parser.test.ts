import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clauseworks, scratch } from '../support/cli.ts';
import { fixture } from '../support/data.ts';
import { expectAccessible, itemOpen, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

endToEnd('a parser of one’s own', () => {
  test('is set up, shows why it failed, and pre-annotates once it is mended', async () => {
    const folder = scratch({ 'story.txt': 'We left when it rained\nNobody saw the ship\n' });
    const project = join(folder, 'p');
    clauseworks('import', project, join(folder, 'story.txt'));
    const app = await startApp({ project });
    try {
      const { page } = app;
      const click = (name: string) => page.getByRole('button', { name, exact: true }).click();
      const command = `"${process.execPath}" "${fixture('own-parser.mjs')}" penman`;
      await itemOpen(page, 'story-1');
      await click('Models');
      await page.getByRole('tab', { name: 'Your parsers' }).click();
      await click('Add a parser…');
      await page.getByLabel('Name').fill('mine');
      await page.getByLabel('Command', { exact: true }).fill(`${command} crash`);
      await page.getByLabel('It writes').selectOption('penman');
      await expectAccessible(page);
      await click('Save');
      await click('Pre-annotate the project');
      await page.locator('pre', { hasText: 'no ships' }).waitFor();
      await expectAccessible(page);
      await click('Change…');
      await page.getByLabel('Command', { exact: true }).fill(command);
      await click('Save');
      await click('Pre-annotate the project');
      await page.getByText('Parsed 2 sentences: 2 graphs.').first().waitFor();
      expect(clauseworks('export', project, '--layer', 'model', '--to', 'penman').stdout).toContain('(x / nobody)');
      expect(app.errors).toEqual([]);
    } finally {
      await app.close();
    }
  });
});
