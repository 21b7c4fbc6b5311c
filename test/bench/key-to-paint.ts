import type { Page } from 'playwright-core';
import { itemOpen, saved } from '../e2e/app.ts';

/** Runs in the page: from each key's own time stamp to the end of the first frame after the editor has changed. */
const stopwatch = `{
  const editor = document.querySelector('[data-item]');
  const picture = () => editor.dataset.item + editor.querySelector('svg[aria-label="Clause tree"]')?.textContent;
  let pressed, before;
  window.times = [];
  addEventListener('keydown', ({ timeStamp }) => ([pressed, before] = [timeStamp, picture()]), true);
  new MutationObserver(() => {
    if (pressed === undefined || picture() === before) return;
    const start = pressed;
    pressed = undefined;
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => window.times.push(performance.now() - start);
      port2.postMessage(0);
    });
  }).observe(editor, { subtree: true, childList: true, characterData: true, attributes: true });
}`;

/** Milliseconds for each key that changed the tree or the item, splitting, labelling, undoing and accepting at a fast typist's pace. */
export async function keyToPaint(page: Page, sentences = 40): Promise<number[]> {
  await itemOpen(page);
  await page.evaluate(stopwatch);
  for (let sentence = -3; sentence < sentences; sentence++) {
    if (sentence === 0) await page.evaluate('window.times = []');
    for (const key of ['ArrowRight', 'Space', 'c', 'x', 'z', 'e', 'Enter']) {
      await page.keyboard.press(key);
      await page.waitForTimeout(70);
    }
  }
  await saved(page);
  const times = await page.evaluate<number[]>('window.times');
  if (times.length < sentences * 3) throw new Error(`Only ${times.length} keys changed the picture`);
  return times;
}
