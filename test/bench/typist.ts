/**
 * An annotator who knows the gold tree, reads down the page once, and makes no slip. It takes a numbered choice where
 * the screen shows the right one, and otherwise types the head's number or the fewest letters that find the label.
 */
import type { Page } from 'playwright-core';
import { gumSet } from '../../core/discourse/relations/schemes.ts';
import type { DiscourseTree } from '../../core/discourse/tree.ts';
import { searchRelations } from '../../renderer/discourse/sets/labels.ts';

export type Keys = Record<'moving' | 'choices' | 'typed heads' | 'typed labels' | 'suggesting and confirming', number>;

/** A beginning of the label, of its initials or of one of its parts. */
function lettersFor(label: string) {
  const parts = label.split(/[-_]/);
  const beginnings = [label, parts.map(([initial]) => initial).join(''), ...parts].flatMap((word) =>
    [...word].map((_, at) => word.slice(0, at + 1)),
  );
  const finding = beginnings.filter((typed) => searchRelations(gumSet.relations, typed)[0].label === label);
  return [...finding.sort((a, b) => a.length - b.length)[0]];
}

/** The least that the keys for numbers and letters alone would need, if no correction met a cycle. */
export function keysWithoutChoices(suggested: DiscourseTree, gold: DiscourseTree) {
  return gold.units.reduce((keys, { head, relation }, at) => {
    const given = suggested.units[at];
    const forHead = given.head === head ? 0 : head === 0 ? 1 : `${head}`.length + 1;
    return keys + 1 + forHead + (head === 0 || given.relation === relation ? 0 : lettersFor(relation).length + 2);
  }, 1);
}

interface Screen {
  unit: number;
  /** The arcs of the rows in sight, by unit. */
  arcs: Record<number, { head: number | null; relation: string }>;
  /** The key of each head and of each label on offer. */
  heads: Record<number, string>;
  relations: Record<string, string>;
  /** The last unit of the paragraph. */
  last: number;
  typing: boolean;
  offer: boolean;
}

/** A string, since the transpiler's helpers are not in the page. */
const reading = `(async () => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const waiting = () => all('[aria-busy=true]').length || !all('[data-unit][aria-current=true]').length;
  while (waiting()) await new Promise((done) => setTimeout(done, 10));
  const headIn = (element) => +(/[↑↓](\\d+)/.exec(element?.textContent ?? '')?.[1] ?? 0);
  const arcOf = (arc) => ({
    head: arc.textContent.includes('no head') ? null : headIn(arc.querySelector('.muted')),
    relation: arc.title,
  });
  const keys = (group, name) =>
    Object.fromEntries(all('[aria-label="Likeliest ' + group + '"] button').map((one) => [name(one), one.dataset.key]));
  return {
    unit: +all('[data-unit][aria-current=true]')[0].dataset.unit,
    arcs: Object.fromEntries(all('[data-unit]').map((row) => [row.dataset.unit, arcOf(row.querySelector('.arc'))])),
    heads: keys('heads', (button) => headIn(button.querySelector('b'))),
    relations: keys('relations', (button) => button.title),
    last: +all('[aria-label=Paragraphs]')[0].dataset.last,
    typing: document.activeElement.matches('input'),
    offer: all('[data-command=unit-rest]').length > 0,
  };
})()`;

/** From the open item with no tree to its acceptance. Shift with a key counts as one key. */
export async function correctDocument(page: Page, gold: DiscourseTree, model: string, reparsing: boolean) {
  const keys: Keys = { moving: 0, choices: 0, 'typed heads': 0, 'typed labels': 0, 'suggesting and confirming': 0 };
  const look = () => page.evaluate<Screen>(reading);
  async function press(use: keyof Keys, ...pressed: string[]) {
    keys[use] += pressed.length;
    for (const key of pressed) await page.keyboard.press(key);
  }
  /** A unit that is out of sight has yet to be looked at. */
  const isRight = ({ arcs }: Screen, unit: number) =>
    arcs[unit]?.head === gold.units[unit - 1].head && arcs[unit].relation === gold.units[unit - 1].relation;

  async function mend(screen: Screen) {
    const { unit, arcs, heads, relations, typing } = screen;
    const { head, relation } = gold.units[unit - 1];
    if (arcs[unit].head !== head) {
      if (head! in heads) await press('choices', heads[head!]);
      else if (head === 0) await press('typed heads', 'Shift+R');
      else await press('typed heads', 'h', ...`${head}`, 'Enter');
    } else if (typing) await press('typed labels', ...lettersFor(relation), 'Enter');
    else if (relation in relations) await press('choices', relations[relation]);
    else await press('typed labels', 'r', ...lettersFor(relation), 'Enter');
  }

  await press('suggesting and confirming', 'Shift+T');
  await page.getByRole('group', { name: 'Suggestion' }).getByText(`Model ${model} `).waitFor();
  const confirmed = new Set<number>();
  for (let steps = 0; confirmed.size < gold.units.length; steps++) {
    const screen = await look();
    const { unit, last } = screen;
    if (steps > 10 * gold.units.length) throw new Error(`No way on from unit ${unit}: ${JSON.stringify(screen)}`);
    const ahead = Array.from({ length: last - unit }, (_, at) => unit + at + 1);
    if (!isRight(screen, unit)) await mend(screen);
    else if (!ahead.every((other) => isRight(screen, other))) await press('moving', 'ArrowDown');
    else {
      await press('suggesting and confirming', 's');
      for (let done = 1; done <= last; done++) confirmed.add(done);
      if (reparsing && (await look()).offer) await press('suggesting and confirming', 'a');
    }
  }
  await press('suggesting and confirming', 'Enter');
  return keys;
}
