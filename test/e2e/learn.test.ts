import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { clauseworks, scratch } from '../support/cli.ts';
import { hcaOf, lessons } from '../support/lessons.ts';
import { expectAccessible, itemOpen, press, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

endToEnd('learning from corrections in the app', () => {
  test('begins by itself, shows its curve, and renews a suggestion', async () => {
    const taught = lessons(45, { language: 'zh', patterns: ['[Manner 如果/S # ，] # 。', '{But # ， | 但是/C # 。}'] });
    const folder = scratch({ 'raw.txt': '如果厨师洗碗，姑姑卖马。\n', 'trees.hca': hcaOf(taught) });
    const project = join(folder, 'project');
    clauseworks('import', project, join(folder, 'raw.txt'), join(folder, 'trees.hca'));
    const { page, errors, close } = await startApp({ project });
    onTestFinished(close);
    const open = (name: string) => page.getByRole('navigation').getByRole('button', { name, exact: true }).click();
    const tree = page.getByLabel('Clause tree', { exact: true });
    await itemOpen(page);
    await press(page, 'Shift+T');
    await tree.getByText('Condition', { exact: true }).waitFor();

    await open('Models');
    await page.getByRole('tab', { name: 'Train' }).click();
    await page.getByRole('checkbox', { name: /^imported/ }).check();
    await page.getByRole('checkbox', { name: /^Learn in the background/ }).check();
    const card = page.getByRole('article', { name: 'Chinese sentences' });
    await card.getByText('Renewed 1 untouched suggestion').waitFor();
    expect(await card.innerText()).toMatch(/learnt-zh-1 makes the suggestions[^]*none \(zh-clauses\)[^]*36 trees/);
    await expectAccessible(page);

    await open('Annotate');
    await page.getByRole('group', { name: 'Suggestion' }).getByText('Model learnt-zh-1').waitFor();
    await tree.getByText('Manner', { exact: true }).waitFor();
    expect(errors).toEqual([]);
  });
});
