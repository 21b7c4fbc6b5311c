import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Project } from '../../electron/workspace/project.ts';
import { campaignOf, setLeading } from '../../electron/workspace/team/campaign.ts';
import { labelsOf, projectOf, saveTrees, team } from '../support/campaign.ts';
import { clauseworks, scratch } from '../support/cli.ts';
import { readPath } from '../support/data.ts';
import { arcsOf, discourse, unitsOf } from '../support/discourse.ts';
import { addItems } from '../support/project.ts';
import { expectAccessible, itemOpen, press, saved, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

const [a, b] = team;

function controls(page) {
  const button = (name) => page.getByRole('button', { name }).last();
  return {
    click: (name) => button(name).click(),
    tab: (name) => page.getByRole('tab', { name }).click(),
    go: (name) => page.getByRole('navigation').getByRole('button', { name }).click(),
    shown: (text) => page.getByText(text).first().waitFor(),
  };
}

endToEnd('a team', () => {
  test('three annotators go from plan to release', async () => {
    const [made, folder] = [await projectOf(6), scratch()];
    await made.close();
    const at = (...parts) => join(folder, ...parts);
    const app = await startApp({ project: made.path, annotator: 'lead' });
    const { page } = app;
    const { click, tab, go, shown } = controls(page);
    const drop = async (...paths) => {
      const files = paths.map((path, index) => [[...readFileSync(path)], `${index}.cwpack`]);
      const dataTransfer = await page.evaluateHandle((all) => {
        const transfer = new DataTransfer();
        for (const [bytes, name] of all) transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      }, files);
      await page.dispatchEvent('main', 'drop', { dataTransfer });
    };
    try {
      await go('Team');
      await click('Lead this project');
      await page.getByLabel('Guidelines').fill('# Weather\nRain is a **condition**.\n\n- <img src="x"> stays text');
      await page.reload();
      await go('Team');
      await expect.poll(() => page.getByLabel('Guidelines').inputValue()).toContain('Rain is');
      await page.getByLabel('Annotators').fill(team.join(', '));
      for (const round of [3, 2]) await click(`Remove Round ${round}`);
      for (const field of ['of the items', 'annotated twice']) await page.getByLabel(`Round 1: % ${field}`).fill('100');
      await page.getByLabel('without suggestions').fill('17');
      await page.getByRole('row', { name: 'Annotated twice 6 6' }).waitFor();
      await expectAccessible(page);
      await click('Make the plan');
      await click('Hand out packages');
      await app.choosing(at('out'), () => click('Write 3 packages…'));
      await page.getByLabel('Packages written').waitFor();
      await expectAccessible(page);

      // Annotator a makes every second clause a Condition; the others accept Time. Unaided, only one of two splits.
      const campaign = campaignOf(new Project(made.path));
      const blind = team.flatMap((name) => campaign.ofAnnotator(name)).find(({ unaided }) => unaided)!;
      for (const name of team) {
        await drop(at('out', `corpus-${name}.cwpack`));
        if (name === a) {
          await shown('the package that went out');
          await click(`Open as ${a}…`);
          await click('Open the package');
        }
        await page.getByRole('button', { name, exact: true }).waitFor();
        await shown('0 of 4 done');
        await shown('Rain is a condition.');
        await shown('<img src="x"> stays text');
        for (const { item, unaided } of campaign.ofAnnotator(name)) {
          await itemOpen(page, item);
          const layers = await page.getByRole('tablist', { name: 'Layers' }).getByRole('tab').allInnerTexts();
          expect(layers).toEqual(unaided ? ['Blank'] : ['silver-dependency', 'Blank']);
          if (unaided) await shown('without suggestions');
          if (unaided && name === blind.annotator) await press(page, '1');
          else if (!unaided && name === a) await press(page, 'ArrowDown', 'c');
          if (name === b && item === campaign.ofAnnotator(b)[0].item) {
            await press(page, 'f');
            await page.getByLabel('Comment', { exact: true }).fill('=Time or not?');
            await press(page, 'Enter');
          }
          await press(page, 'Enter');
        }
        await shown('4 of 4 done');
        await saved(page);
        await app.choosing(at('back', `${name}.cwpack`), () => click('Send back…'));
        await shown(`${name}.cwpack`);
      }
      await go('Team');
      await shown('My progress');
      await expectAccessible(page);

      await go('Projects');
      await click(made.path);
      await page.getByRole('button', { name: 'lead', exact: true }).waitFor();
      await drop(
        ...readdirSync(at('back')).map((file) => at('back', file)),
        at('back', `${a}.cwpack`),
        at('out', `corpus-${a}.cwpack`),
      );
      await page.getByRole('dialog', { name: 'Work packages' }).waitFor();
      expect(await page.locator('dialog td:nth-child(2)').allInnerTexts()).toEqual([
        'merged',
        'merged',
        'merged',
        'no change',
        'foreign',
      ]);
      await click('Done');

      await go('Team');
      await tab('Comments');
      await page.getByLabel(`Answer ${b}`).fill('See the guidelines.');
      await press(page, 'Enter');
      await shown('0 awaiting an answer');
      await expectAccessible(page);

      const disputed = campaign
        .ofAnnotator(a)
        .filter(({ unaided }) => !unaided)
        .map(({ item }) => item);
      await tab('Agreement');
      await page.getByRole('row', { name: /^All pairs 6 / }).waitFor();
      await expectAccessible(page);
      await click('3 layers…');
      await page.getByRole('dialog').getByLabel('annotator-c').uncheck();
      await click('Compare these');
      await page
        .getByRole('row', { name: /annotator-c/ })
        .first()
        .waitFor({ state: 'detached' });
      await tab('Adjudication');
      await shown('3 layers…');
      await tab('Agreement');
      await click('2 layers…');
      await click('The usual ones');
      await app.choosing(at('agreement.tex'), () => click('LaTeX'));
      await shown('agreement.tex');
      expect(readFileSync(at('agreement.tex'), 'utf8')).toContain(`${a}, ${b} & 2 & `);
      await click(`Condition against Time: ${disputed.length}`);
      expect(await page.locator('dialog mark').first().textContent()).toBe('when it rains');
      await click(disputed.at(-1));
      await itemOpen(page, disputed.at(-1));

      await go('Team');
      await tab('Adjudication');
      await click(/^Accept \d identical tree/);
      await page.getByRole('button', { name: /^Undo “Accept/ }).waitFor();
      await shown('Accept 0 identical trees');
      await expectAccessible(page);
      const queue = [...disputed, blind.item].sort();
      await press(page, 'ArrowRight', 'z');
      for (const item of queue) {
        await page.locator(`[data-dispute="${item}"]`).waitFor();
        if (item === disputed[0]) {
          await press(page, 'e');
          await shown('Editing gold.');
          await press(page, 'e', 'Enter');
        } else await press(page, item === blind.item ? 'Shift+ArrowLeft' : 'ArrowLeft');
      }
      await shown('6 in gold');

      await go('Search');
      await page.getByLabel('Person or layer').selectOption('gold');
      await page.getByLabel('Relation', { exact: true }).fill('reason');
      await shown('1 link in 1 item');
      await expectAccessible(page);
      await click('Relabel…');
      await page.getByLabel('New label').fill('Manner');
      await click('Relabel 1 link in 1 tree');
      await shown('Nothing matches.');
      await click(/^Undo “Relabel/);
      await click(disputed[0]);
      await page.getByRole('region', { name: 'Precedents' }).getByText('Condition').waitFor();
      await expectAccessible(page);
      await click('Edit gold');
      await shown('Editing gold.');
      await press(page, 'l', 'Enter');
      await shown('Gold is saved.');

      await go('Team');
      await tab('Release');
      await app.choosing(at('release'), () => click(/^Release…/));
      await shown('Released to');
      await expectAccessible(page);
      expect(clauseworks('release', at('release'), '--verify').status).toBe(0);
      const gold = new Map(
        readPath(at('release', 'data')).entries.map(({ item, trees }) => [
          item.id,
          trees.clauses!.nodes[1].link!.relation,
        ]),
      );
      expect([gold.size, ...disputed.map((id) => gold.get(id))]).toEqual([
        6,
        'Place',
        ...disputed.slice(1).map(() => 'Condition'),
      ]);
      const project = new Project(made.path);
      expect([labelsOf(project, a, disputed[0]), project.layers.get('lead'), app.errors]).toEqual([
        ['Condition'],
        undefined,
        [],
      ]);
    } finally {
      await app.close();
    }
  });

  test('discourse trees with different units are settled, and the choices so far outlast a reload', async () => {
    const project = await projectOf(0);
    const readings = [
      discourse('天 黑 了， | 我们 | 回家。 | 路 很 长。', '3:因果 3:x 0 3:背景'),
      discourse('天 黑 了， | 我们 回家。 | 路 很 长。', '2:时间 0 2:评价'),
    ];
    await addItems(project, [readings[0].entry.item]);
    for (const [at, { entry, tree }] of readings.entries())
      await saveTrees(project, team[at], [{ item: entry.item, tree }]);
    await setLeading(project, 'lead', true);
    await project.close();
    const app = await startApp({ project: project.path, annotator: 'lead' });
    const { tab, go, shown } = controls(app.page);
    const reach = async (kind) => {
      await go('Team');
      await tab('Adjudication');
      await app.page.getByRole('heading', { name: kind }).waitFor();
    };
    try {
      await reach('Boundary');
      await expectAccessible(app.page);
      await press(app.page, 'ArrowRight', 'ArrowLeft');
      await app.page.locator('.claim', { hasText: '背景' }).waitFor();
      await app.page.reload();
      await reach('Label');
      await press(app.page, 'ArrowRight');
      await shown('1 in gold');
      const { tree } = new Project(project.path).layer('gold').current('d', 'discourse')!;
      expect([unitsOf(readings[0].text, tree!), arcsOf(tree!)]).toEqual([
        '天 黑 了， | 我们 回家。 | 路 很 长。',
        '2:因果 0 2:评价',
      ]);
    } finally {
      await app.close();
    }
  });
});
