import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readText, writeText } from '../../core/index.ts';
import { clauseworks, scratch } from '../support/cli.ts';
import { fixture, root } from '../support/data.ts';
import { arcsOf, discourse, hitCorpus, longDocument, unitsOf } from '../support/discourse.ts';
import { type App, expectAccessible, itemOpen, press, saved, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

const asDep = ({ entry }: ReturnType<typeof discourse>) => writeText([entry], { format: 'dep' }).text;

endToEnd('discourse trees', () => {
  const folder = scratch({
    'bare.edu': 'If it rains we stay in\nand read <b>books</b>\nuntil it stops.',
    'bridge.edu': '因为桥修好了，\n孩子们不用绕路，\n也不再迟到。',
    'knot.dep': asDep(discourse('One. | Two. | Three. | Four.', '0 3:joint 2:joint _')),
    'long.dep': asDep(longDocument(500)),
  });
  const project = join(scratch(), 'p');
  let app: App;

  async function stored(id: string, layer = 'annotator-1') {
    await saved(app.page);
    const { stdout } = clauseworks('export', project, '--layer', layer, '--to', 'hca');
    const { item, trees, status } = readText(stdout, { format: 'hca' }).entries.find(({ item }) => item.id === id)!;
    const tree = trees.discourse!;
    return { tree, status, arcs: arcsOf(tree), units: unitsOf(item.text, tree) };
  }
  async function open(id: string) {
    await app.page.getByRole('button', { name: 'Annotate', exact: true }).click();
    await app.page.getByTitle(id, { exact: true }).first().click();
    await itemOpen(app.page, id);
  }
  const row = (unit: number) => app.page.locator(`[data-unit="${unit}"]`);
  const selected = () => app.page.locator('[data-unit][aria-current=true]').getAttribute('data-unit');
  const button = (name: string | RegExp) => app.page.getByRole('button', { name });
  const told = (text: string) => app.page.getByRole('alert').getByText(text).waitFor();
  const dotted = () => app.page.locator('[data-unit] path.dotted').count();

  beforeAll(async () => {
    const sample = ['dep', 'features'].map((extension) => join(root, `resources/sample/street-trees.${extension}`));
    clauseworks('import', project, folder, ...sample);
    app = await startApp({ project });
    await itemOpen(app.page, 'bare');
  });
  afterAll(async () => {
    await app.close();
    if (app.errors.length > 0) throw new Error(app.errors.join('\n'));
  });

  test('a tree is built by keys alone, and takes no cycle', async () => {
    const { page } = app;
    await press(page, 'ArrowRight', 'ArrowRight', 'Space', ']', 'ArrowUp');
    await press(page, '2', 'Enter', ...'cond', 'Enter', 'm', ...'If', 'Enter');
    await press(page, 'End', 'h', 'Enter', ...'temp', 'Enter', 'ArrowUp', 'h', 'Enter', ...'jo', 'Enter');
    const built = await stored('bare');
    expect([built.units, built.arcs, built.tree.units[0].connective]).toEqual([
      'If it rains | we stay in | and read <b>books</b> | until it stops.',
      '2:condition 0 2:joint 3:temporal',
      'If',
    ]);
    await press(page, '4', 'Enter');
    await told('that would be a cycle');
    await press(page, 'ArrowDown', 'Backspace', 'z', 'Enter');
    expect(await stored('bare')).toMatchObject({ tree: built.tree, status: 'edited' });
  });

  test('and by the mouse alone, in Chinese', async () => {
    await open('bridge');
    await row(1).locator('[data-grip]').dragTo(row(2).locator('p'));
    await button('因果关系').click();
    await row(3).locator('p').click();
    await row(2)
      .locator('p')
      .click({ modifiers: ['Shift'] });
    await button('并列关系').click();
    await row(1).getByText('桥').dblclick();
    expect((await stored('bridge')).units).toBe('因为 | 桥修好了， | 孩子们不用绕路， | 也不再迟到。');
    await app.page.locator('[data-command=undo]').click();
    await app.page.getByLabel('Relation set', { exact: true }).selectOption('unified');
    const { arcs, tree } = await stored('bridge');
    expect([arcs, tree.units[0].original]).toEqual(['2:causality 0 2:joint', '因果关系']);
  });

  test('an ill-formed tree is mended', async () => {
    await open('knot');
    await press(app.page, 'Enter');
    await told('Units 2, 3 form a cycle');
    await press(app.page, 'p', '1', 'Enter', 'p', '1', 'Enter', ...'ea', 'Enter', 'Enter');
    expect(await stored('knot')).toMatchObject({ arcs: '0 1:joint 2:joint 1:elab-addition', status: 'edited' });
  });

  test('a set of your own is made, marks foreign labels, and is renamed on its arcs', async () => {
    const { page } = app;
    const dialog = page.getByRole('dialog', { name: 'Relation sets' });
    await open('knot');
    await page.locator('[data-command=relation-sets]').click();
    await button('New set').click();
    await expect.poll(() => page.locator(':focus').inputValue()).toBe('New set');
    for (const text of ['Songs', 'joint', 'refrain']) {
      await page.keyboard.type(text);
      await press(page, 'Enter');
    }
    await page.getByLabel("The project's default").check();
    await press(page, 'Escape');
    await page.getByRole('dialog', { name: 'Discard your changes?' }).getByRole('button', { name: 'Cancel' }).click();
    await expectAccessible(page);
    await button(/^Save$/).click();
    await dialog.waitFor({ state: 'detached' });
    await button("Use the project's set, Songs").click();
    await press(page, 'Enter');
    await told('Unit 4 is labelled elab-addition, which is not in Songs');
    expect(await page.getByLabel('Relations', { exact: true }).locator('.labels button').count()).toBe(2);
    await press(page, 'p');
    await saved(page);
    await page.locator('[data-command=relation-sets]').click();
    await page.getByLabel('In use, so it cannot be deleted').waitFor();
    await page.getByLabel('Label', { exact: true }).first().fill('verse');
    await page.getByLabel("The project's default").uncheck();
    await button(/^Save$/).click();
    await told('Renamed 2 arcs in 1 tree');
    await button(/^verse$/)
      .first()
      .waitFor();
    expect(await stored('knot')).toMatchObject({
      arcs: '0 1:verse 2:verse 1:elab-addition',
      tree: { relationSet: 'Songs' },
    });
    await press(page, 'z');
    await button(/^joint$/)
      .first()
      .waitFor();
    expect((await stored('knot')).arcs).toBe('0 1:joint 2:joint 1:elab-addition');
    await button('1 to mend').waitFor();
  });

  test("a rule's arcs are dotted until they are confirmed", async () => {
    await open('street-trees');
    await press(app.page, 'n');
    expect([await selected(), (await dotted()) > 0]).toEqual(['6', true]);
    await expectAccessible(app.page);
    await press(app.page, 'c');
    expect(await selected()).toBe('8');
    await press(app.page, 'c', 'c');
    expect(await dotted()).toBe(0);
    expect((await stored('street-trees')).tree.units.filter(({ origin }) => origin === 'person')).toHaveLength(3);
  });

  test('the tree folds, and clauses stand against units', async () => {
    const { page } = app;
    await press(page, 'v', 'Home');
    await button('2 under unit 7').click();
    await expect.poll(() => page.locator('[data-unit]').count()).toBe(11);
    await expectAccessible(page);
    await page.getByRole('tab', { name: 'Clauses' }).click();
    const table = page.getByRole('region', { name: 'Clauses and units' });
    expect(await table.textContent()).toMatch(
      /2 sentences, 5 clauses and 4 units[^]*1 → 2 Objective[^]*2 → 1 attribution/,
    );
    await expectAccessible(page);
    await page.getByRole('tab', { name: 'Arcs' }).click();
  });

  test('a long document draws only the rows in sight, and shows a distant head', async () => {
    await open('long');
    await press(app.page, 'End', '1', 'Enter');
    await row(500).waitFor();
    expect(await app.page.getByTestId('head').textContent()).toMatch(/Head 1\s+Unit 1 /);
    expect(await app.page.locator('[data-unit]').count()).toBeLessThan(60);
    await press(app.page, 'g');
    await row(1).waitFor();
  });

  test('an RST tree is previewed beside its dependencies, and saved', async () => {
    const { page } = app;
    await button('Convert').click();
    await app.choosing(fixture('cases', 'label-of-both-types.rs3'), () => button('Add files…').click());
    await page.getByRole('img', { name: 'Source tree' }).getByText('S contrast').waitFor();
    await page.getByRole('img', { name: 'Result' }).getByText('list_m', { exact: true }).waitFor();
    await expectAccessible(page);
    const out = join(scratch(), 'out');
    await page.getByLabel('Format to save').selectOption('rsd');
    await app.choosing(out, () => button('Save as files…').click());
    await told('1 tree written');
    const { entries } = readText(readFileSync(join(out, readdirSync(out)[0]), 'utf8'), { format: 'rsd' });
    expect(arcsOf(entries[0].trees.discourse!)).toBe('0 1:list_m 1:contrast_r');
    await button(/^Remove/).click();
  });

  test('a corpus keeps its subfolders, as the files of DISRPT', async () => {
    const { page } = app;
    const [corpus, out] = [scratch(), join(scratch(), 'out')];
    for (const split of ['dev', 'train'])
      cpSync(join(root, 'resources/sample/street-trees.dep'), join(corpus, split, 'a.dep'));
    await page.getByLabel('Keep subfolders').check();
    await app.choosing(corpus, () => button('Add folder…').click());
    await page.getByLabel('Format to save').selectOption('rels');
    await app.choosing(out, () => button('Save as files…').click());
    await told('2 trees written');
    expect(readdirSync(out).sort().join(' ')).toBe('dev.conllu dev.rels dev.tok train.conllu train.rels train.tok');
    await page.getByLabel('Keep subfolders').uncheck();
    await button(/^Remove/).click();
  });

  test("HIT-CDTB's labels are taken from its files and mapped by the user", async () => {
    const { page } = app;
    await page.getByLabel('Encoding').selectOption('GB18030');
    await page.getByLabel('Labels of discourse relations').selectOption('unified');
    await app.choosing(scratch(hitCorpus), () => button('Add folder…').click());
    await page.getByTestId('conversion-report').getByText('2 of 2 source relations survive').waitFor();
    await expectAccessible(page);
    await button('Map 2 labels…').click();
    await expect.poll(() => page.locator(':focus').getAttribute('aria-label')).toBe('Unified label of 直接因果');
    await page.getByLabel('Unified label of 直接因果').selectOption('causality');
    await expectAccessible(page);
    await button(/^Save$/).click();
    await button('Map 1 label…').waitFor();
    await button('Add to the project').click();
    await told('1 tree added');
    const { arcs, tree } = await stored('pump', 'converted');
    expect([arcs, tree.units[1].original]).toEqual(['0? 1:causality 2:并列', '直接因果']);
  });

  test("a layer's trees are carried onto other units", async () => {
    const { page } = app;
    const units = scratch({ 'pump.edu': '水泵坏了。\n田里很干，麦子黄了。' });
    await page.getByRole('combobox', { name: 'Source' }).selectOption('converted');
    const group = page.getByRole('group', { name: 'target units' });
    await app.choosing(join(units, 'pump.edu'), () => group.getByRole('button', { name: 'File…' }).click());
    await page.getByTestId('conversion-report').getByText('2 arcs kept, 0 added to review, 1 dropped').waitFor();
    await page.getByLabel('Layer', { exact: true }).fill('coarse');
    await button('Add to the project').click();
    await told('added to the layer coarse');
    expect((await stored('pump', 'coarse')).arcs).toBe('0? 1:causality');
  });
});
