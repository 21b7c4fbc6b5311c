import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clauseworks, scratch } from '../support/cli.ts';
import { expectAccessible, itemOpen, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

endToEnd('the syntax of raw sentences', () => {
  test('one sentence is parsed by a key, and then the rest, each once', async () => {
    const folder = scratch({ 'story.txt': 'We left when it rained.\nNobody saw the ship.\n天黑了。\n' });
    const project = join(folder, 'p');
    clauseworks('import', project, join(folder, 'story.txt'));
    const app = await startApp({ project });
    try {
      const { page } = app;
      await itemOpen(page, 'story-1');
      await page.keyboard.press('Shift+Y');
      await page.getByLabel('Dependencies').getByText('advcl').waitFor();
      await page.getByRole('tab', { name: /silver-dependency/ }).waitFor();
      await page.getByText('Nobody saw the ship').first().click();
      await itemOpen(page, 'story-2');
      await expectAccessible(page);
      await page.getByRole('button', { name: 'Parse every sentence' }).click();
      await page.getByText('Parsed 1 sentence: 1 parse, 1 silver tree, 1 graph. 1 sentence had been parsed').waitFor();
      await page.getByText('Left out a sentence that is not English').waitFor();
      await page.getByLabel('Dependencies').getByText('obj', { exact: true }).waitFor();
      await page.getByText('天黑了').first().click();
      await itemOpen(page, 'story-3');
      await page.keyboard.press('Shift+Y');
      await page.getByText('The model parses English only').waitFor();
      expect(clauseworks('export', project, '--layer', 'model', '--to', 'conllu').stdout).toContain('\t2:advcl:when\t');
      expect(app.errors).toEqual([]);
    } finally {
      await app.close();
    }
  });
});
