import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { clauseworks, scratch } from '../support/cli.ts';
import { expectAccessible, itemOpen, press, saved, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

endToEnd('a project’s own clause labels', () => {
  test('are added, used by key, renamed and brought back by undo', async () => {
    const folder = scratch({ 'a.txt': 'She left, humming to herself.\nHe sat, reading the paper.\n' });
    const project = join(folder, 'p');
    clauseworks('import', project, join(folder, 'a.txt'));
    const { page, errors, close } = await startApp({ project });
    onTestFinished(close);
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    const guideline = page.getByTestId('guideline');

    await itemOpen(page, 'a-1');
    await press(page, 'ControlOrMeta+k');
    await page.keyboard.type('project labels\n');
    await button('Add a label…').click();
    await page.getByLabel('Name').fill('time');
    await page.getByText(/built-in name/).waitFor();
    await page.getByLabel('Name').fill('Circumstance');
    await page.getByLabel('Definition').fill('What goes on beside the matrix.');
    await page.getByLabel('Example').fill('She left, [humming].');
    await expectAccessible(page);
    await button('Add').click();
    await page.getByLabel('Accept a bare Adverbial').check();

    await button('Annotate').click();
    await itemOpen(page, 'a-1');
    await press(page, 'Shift+B', '1', 'Shift+H');
    await guideline.getByText(/What goes on beside the matrix. Refines Adverbial/).waitFor();
    await press(page, 'Enter');
    await itemOpen(page, 'a-2');
    await press(page, 'Shift+B', '1', 'v', 'Enter');
    await saved(page);
    const done = () => clauseworks('export', project, '--layer', 'annotator-1', '--only', 'done', '--to', 'hca').stdout;
    await expect.poll(done).toMatch(/"label":"Circumstance".*\n.*"relation":"Adverbial"}/);

    await button('Corpus').click();
    await button('Edit Circumstance').click();
    await page.getByLabel('Name').fill('Attendant');
    await page.getByLabel('Key').selectOption('Alt+A');
    await page.getByText('This changes 1 label in the trees.').waitFor();
    await button('Save').click();
    await button('Remove Attendant').waitFor();
    await expectAccessible(page);
    await button('Annotate').click();
    await itemOpen(page);
    await press(page, 'z');
    await page.getByRole('region', { name: 'Relations' }).getByRole('button', { name: 'Circumstance' }).waitFor();
    await press(page, 'y');
    await page.getByRole('region', { name: 'Relations' }).getByRole('button', { name: 'Attendant' }).waitFor();
    await press(page, 'End', 'Alt+a');
    await guideline.getByText('Attendant.').waitFor();
    expect(errors).toEqual([]);
  });
});
