import * as edits from '../../core/discourse/edits.ts';
import { editing } from '../annotate/editing.svelte.ts';
import type { Command } from '../commands/command.ts';
import { choiceKeys, choices } from './choices.svelte.ts';
import { discourseEditor as editor } from './editor.svelte.ts';
import { finder } from './find.svelte.ts';

const open = (): boolean => editing.active('discourse');
const active = (): boolean => open() && (editor.view === 'arcs' || editor.nested);
const idle = (): boolean => active() && !editor.picking;
const picking = (): boolean => active() && !!editor.picking;
const attached = (): boolean => idle() && !!editor.arc.head;
const reviewing = (): boolean => idle() && editor.toReview > 0;

type Row = [id: string, title: string, key: string, run: () => unknown, more?: Partial<Command>];
const inGroup = (group: string, rows: Row[]): Command[] =>
  rows.map(([id, title, key, run, more]) => ({
    id: `unit-${id}`,
    group,
    title,
    keys: [key],
    when: idle,
    run,
    ...more,
  }));
const edit = (make: (tree: typeof editor.tree, unit: number) => edits.DiscourseEdit) => () =>
  editor.apply(make(editor.tree, editor.unit));
const motion = { repeats: true, keyOnly: true, when: active };
const inUnit = { ...motion, when: idle };
const boundary = (...keys: string[]): Partial<Command> => ({ keys, repeats: true });
const matching = (...keys: string[]): Partial<Command> => ({ keys, ...motion });
const unlisted = { keyOnly: true, help: false } as const;

const toggleOutline = (): unknown => (editor.view = editor.view === 'outline' ? 'arcs' : 'outline');

const moving = inGroup('Moving in a document', [
  ['next', 'Next or previous unit', 'ArrowDown', () => editor.step(1), { ...motion, help: '↑ ↓' }],
  ['previous', 'Previous unit', 'ArrowUp', () => editor.step(-1), { ...motion, help: false }],
  ['ten-on', 'Ten units on or back', 'Shift+ArrowDown', () => editor.step(10), { ...motion, help: '⇧↑ ⇧↓' }],
  ['ten-back', 'Ten units back', 'Shift+ArrowUp', () => editor.step(-10), { ...motion, help: false }],
  ['paragraph-next', 'Next paragraph', '$mod+ArrowDown', () => editor.stepParagraph(1), inUnit],
  ['paragraph-previous', 'Previous paragraph', '$mod+ArrowUp', () => editor.stepParagraph(-1), inUnit],
  ['first', 'First unit', 'Home', () => editor.step(-Infinity), motion],
  ['last', 'Last unit', 'End', () => editor.step(Infinity), motion],
  ['word-next', 'Next or previous word', 'ArrowRight', () => editor.stepWord(1), { ...inUnit, help: '← →' }],
  ['word-previous', 'Previous word', 'ArrowLeft', () => editor.stepWord(-1), { ...inUnit, help: false }],
  ['gap-next', 'Next likely gap', '$mod+ArrowRight', () => editor.jump(1), inUnit],
  ['gap-previous', 'Previous likely gap', '$mod+ArrowLeft', () => editor.jump(-1), inUnit],
  ['find', 'Find in the document', '$mod+f', () => finder.open(), { when: open }],
  ['find-next', 'Next match', '', () => finder.step(1), matching('F3', '$mod+g')],
  ['find-previous', 'Previous match', '', () => finder.step(-1), matching('Shift+F3', '$mod+Shift+g')],
  ['to-head', 'Go to the head', 'g', () => editor.select(editor.arc.head!), { when: attached }],
  ['to-review', 'Next arc to review', 'n', () => editor.nextToReview()],
  ['to-problem', 'Next problem', 'p', () => editor.nextProblem()],
  ['view', 'Arcs or tree', 'v', () => (editor.view = editor.view === 'arcs' ? 'tree' : 'arcs'), { when: open }],
  ['outline', 'Arcs or the outline of paragraphs', 'o', toggleOutline, { when: open }],
  ['fold', 'Fold or unfold', 't', () => editor.toggleFold(editor.unit)],
]);

const onDigit = (digit: number): Partial<Command> => ({ keys: [`Digit${digit}`, `${digit}`], keyOnly: true });
const choosing = (): boolean => idle() && choices.offered;

const digits = Array.from({ length: 10 }, (_, digit): Row => {
  const more = { ...onDigit(digit), help: digit === 0 && '0–9', when: () => active() && !choosing() };
  return [`digit-${digit}`, "Type the head's number", '', () => editor.typeDigit(digit), more];
});

const taking = (kind: keyof typeof choiceKeys, title: string, take: (place: number) => void): Row[] =>
  choiceKeys[kind].map((digit, place, all) => {
    const more = { ...onDigit(digit), help: place === 0 && `${digit}–${all.at(-1)}`, when: choosing };
    return [`${kind}-${digit}`, title, '', () => take(place), more];
  });

const correcting = inGroup("A model's discourse tree", [
  ...taking('heads', 'Take one of the likeliest heads', (place) => choices.takeHead(place)),
  ...taking('relations', 'Take one of its relations, and go on', (place) => choices.takeRelation(place)),
  ['confirm-paragraph', 'Confirm the paragraph and go to the next', 's', () => editor.confirmParagraph()],
  ['rest', 'Parse the rest again', 'a', () => choices.parseRest(), { when: () => idle() && choices.canParseRest }],
]);

const changing = inGroup('Units and arcs', [
  ['split', 'Split or merge before the cursor', 'Space', () => editor.toggleGap()],
  ['merge', 'Merge with the unit before', 'Backspace', edit((tree, unit) => edits.mergeUnits(tree, unit - 1))],
  ['left', 'Move the boundary left', '', () => editor.shiftBoundary(-1), boundary('[', 'Alt+ArrowLeft')],
  ['right', 'Move the boundary right', '', () => editor.shiftBoundary(1), boundary(']', 'Alt+ArrowRight')],
  ['head', 'Choose the head…', 'h', () => editor.startPicking()],
  ...digits,
  ['pick', 'Choose', 'Enter', () => editor.attach(editor.picking!.target), { ...unlisted, when: picking }],
  ['erase', 'Erase a digit', 'Backspace', () => editor.typeDigit(), { ...unlisted, when: picking }],
  ['cancel', 'Cancel', 'Escape', () => editor.select(editor.unit), { ...unlisted, when: active }],
  ['relation', 'Choose the relation…', 'r', () => (editor.typing = 'relation'), { when: attached }],
  ['connective', 'Type the connective…', 'm', () => (editor.typing = 'connective'), { when: attached }],
  ['swap', 'Swap head and dependent', 'x', edit(edits.reverseArc), { when: attached }],
  ['root', 'Make it the root', 'Shift+r', edit(edits.makeRoot)],
  ['detach', 'Detach from its head', 'Shift+d', edit(edits.detachUnit)],
  ['confirm', 'Confirm the arc and go to the next', 'c', edit(edits.confirmArc)],
  ['confirm-all', 'Confirm every dotted arc', 'Shift+c', edit(edits.confirmAll), { when: reviewing }],
]);

export const editorCommands: readonly Command[] = [...moving, ...changing, ...correcting];
