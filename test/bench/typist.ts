/**
 * An annotator who knows the gold tree, reads down the page once, and makes no slip. It takes a numbered choice where
 * the right one is on offer, and otherwise types the head's number or the fewest letters that find the label.
 */
import type { DiscourseTree } from '../../core/discourse/tree.ts';
import { choiceKeys, choices, editor, labelFoundBy, press } from './undrawn-editor.ts';

export type Keys = Record<'moving' | 'choices' | 'typed heads' | 'typed labels' | 'suggesting and confirming', number>;

/** So many units below the selected one can be read without moving. */
const inSight = 5;
const shortest = new Map<string, string>();

/** A beginning of the label, of its initials or of one of its parts. */
function lettersFor(label: string) {
  if (!shortest.has(label)) {
    const parts = label.split(/[-_]/);
    const beginnings = [label, parts.map(([initial]) => initial).join(''), ...parts].flatMap((word) =>
      [...word].map((_, at) => word.slice(0, at + 1)),
    );
    const byLength = beginnings.sort((a, b) => a.length - b.length);
    shortest.set(
      label,
      byLength.find((typed) => labelFoundBy(typed) === label)!,
    );
  }
  return shortest.get(label)!;
}

/** The least that the keys for numbers and letters alone would need, if no correction met a cycle. */
export function keysWithoutChoices(suggested: DiscourseTree, gold: DiscourseTree) {
  return gold.units.reduce((keys, { head, relation }, at) => {
    const given = suggested.units[at];
    const forHead = given.head === head ? 0 : head === 0 ? 1 : `${head}`.length + 1;
    return keys + 1 + forHead + (head === 0 || given.relation === relation ? 0 : lettersFor(relation).length + 2);
  }, 1);
}

export const isRight = (tree: DiscourseTree, gold: DiscourseTree, unit: number) =>
  tree.units[unit - 1].head === gold.units[unit - 1].head &&
  tree.units[unit - 1].relation === gold.units[unit - 1].relation;

/** Corrects the open suggestion. The keys that ask for it and accept it count too, and Shift with a key counts as one. */
export async function correctDocument(gold: DiscourseTree, reparsing: boolean) {
  const keys: Keys = { moving: 0, choices: 0, 'typed heads': 0, 'typed labels': 0, 'suggesting and confirming': 2 };
  async function spend(use: keyof Keys, ...pressed: string[]) {
    keys[use] += pressed.length;
    for (const key of pressed) await press(key);
  }

  function mendHead(head: number) {
    const key = choiceKeys.heads[choices.heads.findIndex((choice) => choice.head === head)];
    if (key !== undefined) return spend('choices', `${key}`);
    return head === 0 ? spend('typed heads', 'Shift+r') : spend('typed heads', 'h', ...`${head}`, 'Enter');
  }

  function mendLabel(relation: string) {
    if (editor.typing) return spend('typed labels', ...lettersFor(relation), 'Enter');
    const key = choiceKeys.relations[choices.relations.findIndex((choice) => choice.relation === relation)];
    return key === undefined
      ? spend('typed labels', 'r', ...lettersFor(relation), 'Enter')
      : spend('choices', `${key}`);
  }

  const isDone = () => editor.paragraphs.every(({ first, last, settled }) => settled === last - first + 1);
  const astray = () => gold.units.findIndex((_, at) => !isRight(editor.tree, gold, at + 1)) + 1;
  for (let steps = 0; !isDone() || astray(); steps++) {
    const { unit, arc, tree, paragraph } = editor;
    if (steps > 10 * gold.units.length) throw new Error(`No way from unit ${unit} to mend unit ${astray()}`);
    const { head, relation } = gold.units[unit - 1];
    const ahead = Array.from({ length: paragraph.last - unit }, (_, at) => unit + at + 1);
    if (arc.head !== head) await mendHead(head!);
    else if (arc.relation !== relation) await mendLabel(relation);
    else if (ahead.length > inSight || !ahead.every((other) => isRight(tree, gold, other)))
      await spend('moving', 'ArrowDown');
    else {
      await spend('suggesting and confirming', 's');
      if (reparsing && choices.corrected && choices.canParseRest) await spend('suggesting and confirming', 'a');
    }
  }
  return keys;
}
