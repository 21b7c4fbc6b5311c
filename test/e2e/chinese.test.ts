import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { clauseworks, scratch } from '../support/cli.ts';
import { type App, itemOpen, press, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

endToEnd('Chinese clause trees', () => {
  let app: App;
  beforeAll(async () => {
    const project = join(scratch(), 'project');
    const text = '如果河水再涨，渡船就会停开，所以村长说大家最好今天过河。\nIf it rains, we stay.\n';
    clauseworks('import', project, join(scratch({ 's.txt': text }), 's.txt'));
    app = await startApp({ project });
    await itemOpen(app.page, 's-1');
  });
  afterAll(() => app.close());

  test('a key asks for a tree, and the examples are in the language of the sentence', async () => {
    const { page } = app;
    const drawn = () => page.getByRole('img', { name: 'Clause tree' }).textContent();
    for (const [id, example] of [
      ['s-1', '河水上涨'],
      ['s-2', 'the river rises'],
    ]) {
      await itemOpen(page, id);
      await page.getByText('A model can draft this tree').waitFor();
      await press(page, 'Shift+T');
      await expect.poll(drawn).toContain('Condition');
      await page.locator('[data-word]').first().click();
      await page.getByTestId('guideline').getByText(example).waitFor();
      await press(page, '.');
    }
  });
});
