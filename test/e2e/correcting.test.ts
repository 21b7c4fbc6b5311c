import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { clauseworks, scratch } from '../support/cli.ts';
import { type App, expectAccessible, itemOpen, press, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

endToEnd('correcting the text', () => {
  const folder = scratch({ 's.txt': 'We lft early becuase it rained they stayed.\n他说明白了\n' });
  let app: App;
  const words = async () =>
    (await app.page.locator('[data-word]').allTextContents()).map((word) => word.trim()).join('|');
  const clauses = () => app.page.locator('[data-clause]').count();

  beforeAll(async () => {
    const project = join(scratch(), 'p');
    clauseworks('import', project, join(folder, 's.txt'));
    app = await startApp({ project });
    await itemOpen(app.page);
  });
  afterAll(async () => {
    await app.close();
    if (app.errors.length > 0) throw new Error(app.errors.join('\n'));
  });

  test('a typo is retyped, a sentence split and words joined, all by keys typed in one run', async () => {
    const { page } = app;
    await press(page, 'ArrowRight', 'F2');
    await page.getByRole('textbox', { name: 'Text', exact: true }).waitFor();
    await expectAccessible(page);
    await page.keyboard.type('left');
    await press(page, 'Enter', 'ArrowRight', 'ArrowRight', 'Space', 'F2');
    await page.keyboard.type('because');
    await press(page, 'Enter');
    await page.getByTestId('to-check').waitFor();
    expect([await words(), await clauses()]).toEqual(['We|left|early|because|it|rained|they|stayed|.', 2]);
    await press(page, 'End', 'Shift+W', 'ArrowLeft', 'Shift+Enter');
    await itemOpen(page, 's-1a');
    await press(page, '.');
    await expect.poll(words).toBe('they|stayed.');
    await press(page, 'z', 'z');
    await expect.poll(words).toBe('We|left|early|because|it|rained|they|stayed|.');
  });

  test('a Chinese clause is split inside a word, and an input method’s Enter does not end the correction', async () => {
    const { page } = app;
    await press(page, '.', 'ArrowRight', 'Shift+I', 'Space');
    await expect.poll(words).toMatch(/^他\|说\|明白\|了/);
    expect(await clauses()).toBe(2);
    await press(page, 'F2');
    await page.getByRole('textbox', { name: 'Text', exact: true }).waitFor();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Input.imeSetComposition', { text: 'qingchu', selectionStart: 7, selectionEnd: 7 });
    await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
    await devtools.send('Input.insertText', { text: '清楚' });
    await press(page, 'Enter');
    await expect.poll(words).toMatch(/^他\|说\|清楚\|了/);
  });

  test('the Corpus screen lists the corrections, and takes one back', async () => {
    const { page } = app;
    await page.getByRole('button', { name: 'Corpus' }).click();
    await page.getByRole('tab', { name: 'Corrections' }).click();
    await page.getByRole('button', { name: 'Take back the correction of s-2' }).click();
    await page.getByText('Undid “Correct the text” on s-2.').waitFor();
    await expectAccessible(page);
    await page.getByRole('button', { name: 's-2', exact: true }).first().click();
    await expect.poll(words).toMatch(/^他\|说\|明白\|了/);
  });
});
