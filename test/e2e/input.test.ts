import { join } from 'node:path';
import type { CDPSession } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeText } from '../../core/index.ts';
import { clauseworks, scratch } from '../support/cli.ts';
import { longDocument } from '../support/discourse.ts';
import { type App, itemOpen, press, saved, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

endToEnd(
  'keys and clicks',
  () => {
    const lines = Array.from({ length: 100 }, (_, at) => `We rowed ${at + 1} miles because the wind dropped.`);
    const folder = scratch({
      's.txt': [...lines, `${'we rowed, '.repeat(8)}we swam.`].join('\n'),
      'long.dep': writeText([longDocument(200).entry], { format: 'dep' }).text,
    });
    let app: App;
    let devtools: CDPSession;

    async function open(id: string) {
      await app.page.getByLabel('Search text or ids').fill(id);
      await app.page.getByTitle(id, { exact: true }).first().click();
      await itemOpen(app.page, id);
      await app.page.getByLabel('Search text or ids').fill('');
      await press(app.page, 'Escape');
      await app.page.getByText(/of 102 items/).waitFor();
    }
    const item = () => app.page.locator('[data-item]').getAttribute('data-item');
    const tree = () => app.page.getByRole('img', { name: 'Clause tree' }).textContent();
    const focus = () => app.page.evaluate(() => document.activeElement!.tagName);
    const arc = (unit: number) => app.page.locator(`[data-unit="${unit}"]`).getByTestId('arc').textContent();
    async function key(event: { key: string; code: string; modifiers?: number; windowsVirtualKeyCode?: number }) {
      await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', ...event });
      await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', ...event });
    }

    beforeAll(async () => {
      const project = join(scratch(), 'p');
      clauseworks('import', project, join(folder, 's.txt'), join(folder, 'long.dep'));
      app = await startApp({ project, browser: true, size: { width: 960, height: 600 } });
      devtools = await app.page.context().newCDPSession(app.page);
      await itemOpen(app.page);
    });
    afterAll(async () => {
      await app.close();
      if (app.errors.length > 0) throw new Error(app.errors.join('\n'));
    });

    test('a double click or a held Enter accepts one item, and a double click on Next moves two', async () => {
      await open('s-1');
      await app.page.locator('[data-command="accept"]').dblclick({ delay: 80 });
      await itemOpen(app.page, 's-2');
      await app.page.locator('[data-command="accept"]').focus();
      for (let times = 0; times < 3; times++) await app.page.keyboard.down('Enter');
      await app.page.keyboard.up('Enter');
      await app.page.getByText('2 of 102 done').waitFor();
      expect(await item()).toBe('s-3');
      await app.page.locator('[data-command="next-item"]').dblclick({ delay: 200 });
      await itemOpen(app.page, 's-5');
    });

    test('a menu keeps the keys while it is typed in, and then gives them back', async () => {
      await open('s-4');
      await press(app.page, '1');
      const before = await tree();
      const status = app.page.getByLabel('Status');
      await status.focus();
      await press(app.page, 'f', 'l');
      expect([await status.inputValue(), await tree()]).toEqual(['flagged', before]);
      await press(app.page, 'Enter', 'l');
      expect([await item(), await tree()]).toEqual(['s-4', expect.stringContaining('Place')]);
      for (const keys of [['Escape'], ['Home', 'Enter']]) {
        await status.click();
        await app.page.waitForFunction(() => document.querySelector('select:open'));
        await press(app.page, ...keys);
        await expect.poll(focus).toBe('BODY');
      }
      expect([await status.inputValue(), await item()]).toEqual(['all', 's-4']);
    });

    test('an input method’s Enter and Escape end the composition and nothing else', async () => {
      await open('s-5');
      await press(app.page, 'f');
      const comment = app.page.getByLabel('Comment', { exact: true });
      await comment.waitFor();
      await devtools.send('Input.imeSetComposition', { text: 'bing lie', selectionStart: 8, selectionEnd: 8 });
      await key({ key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 229 });
      await devtools.send('Input.insertText', { text: '并列' });
      // Safari's order: the composition has ended when its last key arrives.
      for (const name of ['Enter', 'Escape']) await key({ key: name, code: name, windowsVirtualKeyCode: 229 });
      expect([await comment.inputValue(), await focus()]).toEqual(['并列', 'INPUT']);
      await press(app.page, 'Enter');
      await app.page.getByText('并列').waitFor();
      expect(await item()).toBe('s-5');
    });

    test('takes a Mac’s German bracket, a French full stop, and Ctrl+K with Caps Lock in a field', async () => {
      await open('s-6');
      await press(app.page, '1');
      await key({ key: '[', code: 'Digit5', modifiers: 1 });
      expect(await app.page.locator('[data-clause="1"]').textContent()).toMatch(/^\s*miles/);
      await key({ key: '.', code: 'Comma', modifiers: 8 });
      await itemOpen(app.page, 's-7');
      await app.page.getByLabel('Search text or ids').focus();
      await key({ key: 'K', code: 'KeyK', modifiers: process.platform === 'darwin' ? 4 : 2 });
      await app.page.getByRole('dialog', { name: 'Commands' }).waitFor();
      await press(app.page, 'Escape', 'Escape');
      expect(await focus()).toBe('BODY');
    });

    test.skipIf(process.platform === 'win32')('holds keys in sight until their item comes', async () => {
      await saved(app.page);
      // The page has the items near those that it has shown, and this one is far from them.
      await app.page.getByLabel('Matching items').evaluate((list) => list.scrollTo(0, 90 * 58));
      await app.page.getByTitle('s-92', { exact: true }).waitFor();
      const held = app.page.getByRole('status', { name: 'Held keys' });
      process.kill(app.server!.pid, 'SIGSTOP');
      try {
        await app.page.getByTitle('s-92', { exact: true }).click();
        await press(app.page, 'x', 'Escape');
        expect([await item(), await held.count()]).toEqual(['s-7', 0]);
        await app.page.getByTitle('s-92', { exact: true }).click();
        await press(app.page, '1', 't', 'f', 'l', 'a', 't', 'e', '!');
        expect((await held.locator('kbd').allTextContents()).join('')).toBe('1TFLATE!');
      } finally {
        process.kill(app.server!.pid, 'SIGCONT');
      }
      await held.waitFor({ state: 'detached' });
      expect([await item(), await tree()]).toEqual(['s-92', expect.stringContaining('Time')]);
      expect(await app.page.getByLabel('Comment', { exact: true }).inputValue()).toBe('late!');
      await press(app.page, 'Escape');
    });

    test('a small window shows every edit’s button, and the root of a wide tree', async () => {
      await open('s-101');
      await press(app.page, ...'12345678', 'PageUp');
      await itemOpen(app.page, 's-100');
      await press(app.page, 'PageDown');
      await itemOpen(app.page, 's-101');
      for (const shown of ['[data-command="mark-antecedent"]', '[data-key="node:9"]']) {
        const { x, width } = (await app.page.locator(shown).boundingBox())!;
        expect(x + width, shown).toBeLessThanOrEqual(960);
      }
    });

    test('a click on a unit’s number that trembles across its edge attaches nothing; a drag scrolls', async () => {
      await open('long');
      const { mouse } = app.page;
      const before = [await arc(3), await arc(4)];
      await app.page.locator('[data-grip="2"]').click();
      await press(app.page, 'm', 's', 'o');
      const grip = (await app.page.locator('[data-grip="4"]').boundingBox())!;
      await mouse.move(grip.x + 5, grip.y + 5);
      await mouse.down();
      await mouse.move(grip.x + 5, grip.y + 6);
      await saved(app.page);
      expect(await app.page.locator('[data-grip="4"]').boundingBox()).toEqual(grip);
      await mouse.up();
      expect([await arc(3), await arc(4)]).toEqual(before);
      expect(await app.page.locator('[data-unit][aria-current=true]').getAttribute('data-unit')).toBe('4');

      await mouse.down();
      await mouse.move(grip.x + 5, 595, { steps: 3 });
      const last = () => app.page.locator('[data-unit]').last().getAttribute('data-unit').then(Number);
      await expect.poll(last).toBeGreaterThanOrEqual(50);
      await press(app.page, 'Escape');
      await mouse.up();
    });
  },
  { browser: true },
);
