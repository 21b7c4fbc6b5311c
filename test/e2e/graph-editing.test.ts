import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { clauseworks, scratch } from '../support/cli.ts';
import { type App, expectAccessible, itemOpen, press, saved, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

endToEnd('editing graphs', () => {
  const folder = scratch();
  const project = join(folder, 'p');
  let app: App;

  const pane = (name: string) => app.page.getByRole('region', { name, exact: true });
  const figure = (text: string, name = 'AMR') =>
    pane(name).locator('[data-key]', { has: app.page.getByText(text, { exact: true }) });
  const button = (name: string) => app.page.getByRole('button', { name, exact: true });
  const option = (name: RegExp) => app.page.getByRole('option', { name });
  const penman = () => app.page.getByLabel('PENMAN', { exact: true });
  const written = async () => (await penman().inputValue()).replace(/\s+/g, ' ');
  const type = (line: string) => app.page.keyboard.type(`${line}\n`);
  async function exported(format: string) {
    await saved(app.page);
    return clauseworks('export', project, '--layer', 'annotator-1', '--to', format);
  }

  beforeAll(async () => {
    writeFileSync(join(folder, 'new.txt'), 'The boy wants to go.\nIt rains.\n');
    mkdirSync(join(folder, 'frames'));
    writeFileSync(
      join(folder, 'frames/want.xml'),
      '<frameset><roleset id="want.01" name="desire"><role n="0" descr="wanter"/><role n="1" descr="wish"/></roleset></frameset>',
    );
    clauseworks('import', project, join(folder, 'new.txt'));
    app = await startApp({ project });
    await itemOpen(app.page);
    await button('Graphs').click();
  });
  afterAll(() => app?.close());

  test('an AMR is built from nothing by pointer and by lines, with PropBank’s senses', async () => {
    await press(app.page, 'e');
    await app.choosing(join(folder, 'frames'), () => button('Folder…').click());
    await app.page.getByText('Read 1 sense.').waitFor();
    await app.page.locator('p[lang] span', { hasText: 'wants' }).click();
    await option(/want-01 desire.*:ARG0 wanter/).click();
    await figure('w / want-01').waitFor();
    const place = await figure('w / want-01').boundingBox();
    await type(':0 boy :2 go-02');
    await app.page.getByRole('button', { name: 'want-01 has no :ARG2' }).click();
    await button('Relabel…').click();
    await option(/:ARG1 wish/).click();
    await figure('g / go-02').dragTo(figure('b / boy'));
    await type('0');
    await expect.poll(written).toBe('(w / want-01~e.2 :ARG0 (b / boy) :ARG1 (g / go-02 :ARG0 b))');
    const now = await figure('w / want-01').boundingBox();
    expect(Math.hypot(now!.x - place!.x, now!.y - place!.y)).toBeLessThan(2);
    await type('x :ARG0 b');
    expect(await pane('AMR').getByRole('alert').innerText()).toBe('No node has the variable x.');
    await expectAccessible(app.page);
    await press(app.page, 'Escape');
  });

  test('a draft in pieces is neither accepted nor exported in silence, and undo takes a line back', async () => {
    await type('rain-01');
    await press(app.page, 'ControlOrMeta+Enter');
    await app.page.getByText('Finish the graph, or flag it').waitFor();
    expect((await exported('penman')).stderr).toContain('not connected');
    await press(app.page, 'ControlOrMeta+z');
    await expect.poll(written).not.toContain('rain');
  });

  test('the PENMAN pane keeps faulty text, through a visit to another sentence', async () => {
    const text = (await penman().inputValue()).replace('/ boy', 'girl');
    await penman().fill(text);
    await app.page.getByRole('button', { name: /^Line 2: found “girl”/ }).waitFor();
    await press(app.page, 'Escape', 'PageDown');
    await app.page.getByText('This sentence has no graph.').waitFor();
    await press(app.page, 'PageUp');
    expect(await penman().inputValue()).toBe(text);
    await penman().fill(text.replace('girl', '/ girl'));
    await press(app.page, 'Escape');
    await figure('b / girl').waitFor();
  });

  test('a flag outlasts an edit, and an accepted graph is exported', async () => {
    await press(app.page, 'f');
    await type('Who goes?');
    await press(app.page, 'Enter');
    await type('not g');
    await figure(':polarity -').waitFor();
    await pane('AMR').getByText('Who goes?').waitFor();
    await press(app.page, 'ControlOrMeta+Enter');
    await app.page.getByText('This sentence has no graph.').waitFor();
    expect((await exported('penman')).stdout).toMatch(
      /::tok The boy wants to go \.\n\(w \/ want-01~e\.2[^]*:polarity -/,
    );
    expect((await exported('hca')).stdout).toContain('"edited"');
  });

  test('arcs and tops are drawn in a framework of the user’s choice', async () => {
    const name = 'Semantic dependencies';
    await app.page.getByLabel('New graph').selectOption('start-psd');
    await figure('rains', name).click();
    await figure('It', name).click();
    await option(/^PAT-arg/).click();
    await type('top rains');
    await figure('PAT-arg', name).click();
    await button('Relabel…').click();
    await type('act-arg');
    await figure('ACT-arg', name).waitFor();
    expect((await exported('sdp')).stdout).toMatch(/1\tIt\t.*\tACT-arg\n2\trains\t.*\t\+\t\+/);
    expect(app.errors).toEqual([]);
  });
});
