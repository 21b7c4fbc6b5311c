import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { clauseworks, scratch } from '../support/cli.ts';
import { expectAccessible, itemOpen, press, saved, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

const sentences = (...ids: string[]) => ids.map((id) => `# ::id ${id}\n# ::sentence We read ${id}\n\n`).join('');

endToEnd('the Corpus screen', () => {
  test('excludes by key, takes back an import, renames a person, and restores', async () => {
    const project = join(scratch(), 'project');
    const files = scratch({ 'a.features': sentences('a1', 'a2', 'a3'), 'b.features': sentences('b1') });
    clauseworks('import', project, join(files, 'a.features'), join(files, 'b.features'));
    const { page, errors, close } = await startApp({ project });
    onTestFinished(close);
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    const exclude = async (reason: string) => {
      await press(page, 'ControlOrMeta+Backspace');
      await page.getByLabel('Reason', { exact: true }).fill(reason);
      await press(page, 'Enter');
    };

    await itemOpen(page, 'a1');
    await press(page, 'Enter');
    await itemOpen(page, 'a2');
    await saved(page);
    await exclude('by mistake');
    await page.getByText('Excluded a2.').waitFor();
    await itemOpen(page, 'a3');
    await press(page, 'z');
    await page.getByText(/Undid “Exclude a2”/).waitFor();
    await itemOpen(page, 'a2');
    await exclude('a heading');
    await page.getByText('Excluded a2.').waitFor();

    await button('Corpus').click();
    await button('Rename annotator-1').click();
    await page.getByLabel('New name').fill('annotator-9');
    await press(page, 'Enter');
    await page.getByRole('contentinfo').getByText('annotator-9').waitFor();
    await button('Take back a.features').click();
    const dialog = page.getByRole('dialog');
    expect(await dialog.innerText()).toMatch(/2 items\s+1 tree in annotator-9 \(1 made or accepted here\)/);
    await dialog.getByRole('button', { name: 'Take back' }).click();
    await button('Take back a.features').waitFor({ state: 'detached' });
    await expectAccessible(page);
    await button('Annotate').click();
    await itemOpen(page, 'b1');

    await button('Corpus').click();
    await page.getByRole('tab', { name: 'Removed' }).click();
    await button('Restore a.features').click();
    await page.getByRole('row', { name: /a2.*annotator-9.*a heading/ }).waitFor();
    expect(clauseworks('export', project, '--layer', 'annotator-9', '--to', 'text').stdout).toBe(
      'We read a1\nWe read a3\nWe read b1\n',
    );
    expect(errors).toEqual([]);
  });
});
