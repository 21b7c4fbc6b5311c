import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { clauseworks, scratch } from '../support/cli.ts';
import { exampleOf, hcaOf } from '../support/lessons.ts';
import { type App, expectAccessible, itemOpen, press, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

const sentence = (id, line) => hcaOf([exampleOf(line, id)]);
const left = (label) => sentence('left', `We left [${label} when it rained]`);
const said = sentence('said', 'She said [Objective it was late]');
const document = (...arcs) =>
  JSON.stringify({
    root: [
      { id: 0, parent: -1, text: 'ROOT', relation: 'null' },
      ...['We built a kiln', 'to fire tiles .', 'It cracked .'].map((text, at) => ({ id: at + 1, text, ...arcs[at] })),
    ],
  });
const arcs = (parent) => [
  { parent: 0, relation: 'ROOT' },
  { parent: 1, relation: 'enablement' },
  { parent, relation: 'result' },
];
const graph = (role) => `# ::id birds\n# ::snt Birds sing .\n(s / sing-01 :${role} (b / bird))\n`;
const layers = {
  gold: { 'b.amr': graph('ARG0'), 'a.hca': left('Time') + said, 'kiln.dep': document(...arcs(1)) },
  first: {
    'b.amr': graph('ARG1'),
    'a.hca': left('Reason') + sentence('said', 'She said it was late'),
    'kiln.dep': document(...arcs(2)),
  },
  second: { 'b.amr': graph('ARG2'), 'a.hca': left('Time') + said, 'kiln.dep': document(...arcs(1)) },
};

endToEnd('systems against gold', () => {
  let app: App;
  beforeAll(async () => {
    const project = join(scratch(), 'project');
    for (const [layer, files] of Object.entries(layers))
      clauseworks('import', project, scratch(files), '--layer', layer);
    app = await startApp({ project });
    await itemOpen(app.page);
  });
  afterAll(() => app.close());

  const banner = () => app.page.getByRole('group', { name: 'Differences from another layer' });
  const says = (text: RegExp) => expect.poll(() => banner().getByRole('status').innerText()).toMatch(text);
  const table = (name: string) => app.page.getByRole('region', { name, exact: true });

  async function showSystems() {
    await app.page.getByRole('button', { name: 'Statistics', exact: true }).click();
    await app.page.getByRole('tab', { name: 'Systems' }).click();
    await table('Clause trees: 2 items').waitFor();
  }

  test('a table and the errors are downloaded', async () => {
    const { page } = app;
    await showSystems();
    await expectAccessible(page);
    await table('Clause trees: 2 items').getByRole('button', { name: 'Download this table' }).click();
    const markdown = await app.downloading(() => page.getByRole('button', { name: 'Markdown' }).click());
    expect(`${markdown}`).toMatch(/\| Boundary \| 66\.7 \| \S+ \| 100\.0 \|/);
    const errors = await app.downloading(() => page.getByRole('button', { name: 'Errors as CSV' }).click());
    expect(`${errors}`).toContain('first,discourse,kiln,wrong head,It cracked .');
  });

  test('a cell opens its items with the differences marked; a key walks them, and an edit settles one', async () => {
    const { page } = app;
    await table('Clause trees: 2 items')
      .getByRole('row', { name: /^RST-Parseval full/ })
      .getByRole('button')
      .click();
    await itemOpen(page, 'left');
    await press(page, 'Shift+N');
    await says(/^1 of 1 · Wrong label: .* has Reason; gold has Time$/);
    expect(await page.getByRole('img', { name: 'Clause tree' }).textContent()).toMatch(/Reason.*Time/s);
    await expectAccessible(page);

    await press(page, 'Shift+N');
    await says(/^1 of 2 · Missed boundary before “it was late”/);
    expect(await page.locator('.gap[data-mark="missed"]').getAttribute('data-gap')).toBe('2');
    await press(page, 'Space');
    await expect.poll(() => page.locator('.gap[data-mark]').count()).toBe(0);
    await press(page, 'z');
    await page.getByRole('tab', { name: 'first' }).click();
    await says(/of 2|2 differences/);

    await page.reload();
    await banner().waitFor();
    await banner().getByRole('combobox').selectOption('second');
    await page.getByRole('tab', { name: 'gold' }).click();
    await says(/^No differences/);
    await press(page, 'Shift+V');
    await banner().waitFor({ state: 'hidden' });
  });

  test('the discourse editor draws a wrong arc and the missed one', async () => {
    const { page } = app;
    await showSystems();
    await table('Discourse trees: 1 item').getByRole('row', { name: /^UAS/ }).getByRole('button').click();
    await itemOpen(page, 'kiln');
    await press(page, 'F7');
    await says(/Wrong head: “It cracked \.”/);
    const row = page.locator('[data-unit="3"][aria-current="true"]');
    expect(await row.locator('[data-arc]').getAttribute('data-arc')).toBe('result ↑1');
    for (const mark of ['wrong', 'missed'])
      expect(await row.locator(`svg[data-mark="${mark}"] .arrowhead`).count()).toBe(1);
    await expectAccessible(page);
  });

  test('a cell of graphs opens that system’s graph against gold’s', async () => {
    await showSystems();
    await table('AMR: 1 item')
      .getByRole('row', { name: /^Smatch/ })
      .getByRole('button')
      .last()
      .click();
    const drawn = () =>
      app.page
        .locator('svg text')
        .allTextContents()
        .then((texts) => texts.join(' ').match(/ARG\d/g)?.sort());
    await expect.poll(drawn).toEqual(['ARG0', 'ARG2']);
    expect(app.errors).toEqual([]);
  });
});
