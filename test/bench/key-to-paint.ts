import type { Page } from 'playwright-core';
import { itemOpen, saved } from '../e2e/app.ts';
import { startStopwatch } from './stopwatch.ts';

/** Milliseconds for each key that changed the tree or the item, splitting, labelling, undoing and accepting at a fast typist's pace. */
export async function keyToPaint(page: Page, sentences = 40): Promise<number[]> {
  await itemOpen(page);
  const picture = `watched.dataset.item + watched.querySelector('svg[aria-label="Clause tree"]')?.textContent`;
  await startStopwatch(page, 'times', '[data-item]', picture);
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
