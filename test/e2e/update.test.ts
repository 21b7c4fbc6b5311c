import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clauseworks, scratch } from '../support/cli.ts';
import { expectAccessible, itemOpen, press, saved, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

const story = ['We lft early when it rained.', 'Nobody saw the ship.', 'They stayed.', 'Owls hooted.', 'The end.'];

endToEnd('a corrected file', () => {
  test('is offered as an update, shows its changes, and keeps the work on its lines', async () => {
    const folder = scratch({ 'story.txt': story.join('\n') });
    const [project, file] = ['p', 'story.txt'].map((name) => join(folder, name));
    clauseworks('import', project, file);
    const app = await startApp({ project });
    try {
      const { page } = app;
      await itemOpen(page, 'story-1');
      await press(page, 'Shift+B', 'Enter');
      await saved(page);
      writeFileSync(file, ['A title', ...story].join('\n').replace('lft', 'left'));
      await app.choosing(file, () => page.getByRole('button', { name: 'Import' }).click());
      const changes = page.getByRole('region', { name: 'Changes' });
      await changes.waitFor();
      expect([await changes.locator('del').allTextContents(), await changes.locator('ins').allTextContents()]).toEqual([
        ['lft'],
        ['A title', 'left'],
      ]);
      await expectAccessible(page);
      await page.getByRole('button', { name: 'Update', exact: true }).click();
      await page.getByText('1 item edited, 1 inserted, 4 unchanged').first().waitFor();
      const done = () =>
        clauseworks('export', project, '--layer', 'annotator-1', '--only', 'done', '--to', 'text').stdout;
      await expect.poll(done).toBe('We left early when it rained.\n');
      await press(page, 'z');
      await page
        .getByText(/update from story.txt is taken back on the Corpus screen.*Undo again for “Accept”/)
        .waitFor();
      await press(page, 'z');
      await page.getByText(/Undid “Accept”/).waitFor();
      await app.choosing(file, () => page.getByRole('button', { name: 'Import' }).click());
      await page.getByText('The file is as it was imported').waitFor();
      expect(app.errors).toEqual([]);
    } finally {
      await app.close();
    }
  });
});
