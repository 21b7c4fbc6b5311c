/** Plays random actions through the page's state and a real workspace, beside a plain model of what they mean. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Project } from '../../electron/workspace/project.ts';
import { annotate, labelled, projectOf } from '../support/campaign.ts';
import { me, startEditor } from '../support/editor.ts';
import { addItems } from '../support/project.ts';

const ids = ['s0', 's1', 's2', 'blank'];
const labels = ['Time', 'Place', 'Reason'];
/** The other layers' labels, in the order in which they are offered. */
const offered = { imported: { s0: 'Place', s1: 'Place' }, 'silver-dependency': { s0: 'Time', s1: 'Time', s2: 'Time' } };

/** The annotator's work is whatever the actions that stand have written. */
class Model {
  done = [];
  undone = [];

  of(id) {
    return this.done.findLast(({ writes }) => writes[id])?.writes[id] ?? {};
  }

  /** The first word, which no tree rests on, and the marker. */
  wordsOf(id) {
    return this.done.findLast(({ texts }) => texts?.[id])?.texts[id] ?? { first: 'we', marker: 'when' };
  }

  needsCheck(id) {
    const { label, unchecked, marker } = this.of(id);
    return !!label && (!!unchecked || marker !== this.wordsOf(id).marker);
  }

  /** Each tree is written over the text as it stands. With `unseen`, that is no check of it. */
  act(writes, { bulk = false, unseen = false } = {}) {
    const placed = ([id, own]) => [
      id,
      { ...own, marker: this.wordsOf(id).marker, unchecked: unseen && this.needsCheck(id) },
    ];
    this.done.push({ writes: Object.fromEntries(Object.entries(writes).map(placed)), bulk });
    this.undone = [];
  }

  correct(id, which, word) {
    if (this.wordsOf(id)[which] === word) return;
    this.done.push({ writes: {}, texts: { [id]: { ...this.wordsOf(id), [which]: word } } });
    this.undone = [];
  }

  /** `tab` is the other layer on show, if one is. */
  edit(id, tab, label) {
    const { status, comment, start } = this.of(id);
    const from = tab === undefined ? start : offered[tab]?.[id];
    this.act({ [id]: { label, status: status === 'flagged' ? status : 'in-progress', comment, start: from } });
  }

  accept(id, tab, label) {
    const own = this.of(id);
    const done = ['accepted', 'edited'].includes(own.status) && !this.needsCheck(id);
    if (tab === undefined && own.label === label && done) return;
    const start = tab === undefined ? own.start : offered[tab]?.[id];
    this.act({ [id]: { label, status: start === label ? 'accepted' : 'edited', comment: own.comment, start } });
  }

  flag(id, comment) {
    const own = this.of(id);
    this.act(
      {
        [id]: { ...own, comment, status: 'flagged', unflagged: own.status === 'flagged' ? own.unflagged : own.status },
      },
      { unseen: true },
    );
  }

  unflag(id) {
    const { label, start, status, unflagged = 'in-progress' } = this.of(id);
    this.act({ [id]: { label, start, status: status === 'flagged' ? unflagged : status } }, { unseen: true });
  }

  relabel(from, to) {
    const edited = (status) => (status === 'accepted' ? 'edited' : status);
    const writes = ids
      .filter((id) => from !== to && this.of(id).label === from)
      .map((id) => [
        id,
        { ...this.of(id), label: to, status: edited(this.of(id).status), unflagged: edited(this.of(id).unflagged) },
      ]);
    if (writes.length > 0) this.act(Object.fromEntries(writes), { bulk: true, unseen: true });
  }

  step(step) {
    const [from, to] = step === 'undo' ? [this.done, this.undone] : [this.undone, this.done];
    to.push(...from.splice(-1));
  }

  /** Forgets each draft that a later single action replaces. */
  compact() {
    this.done = this.done.filter(({ writes, texts, bulk }, at) => {
      if (texts) return true;
      const [[id, { status }]] = Object.entries(writes);
      const next = this.done.slice(at + 1).find((later) => later.writes[id]);
      return bulk || status !== 'in-progress' || !next || next.bulk;
    });
  }
}

const labelOf = (tree) => tree?.nodes[1].link.relation;
const seen = ({ label, status, comment }) => (label || status === 'flagged' ? { label, status, comment } : {});
const seenIn = (heads) =>
  heads.map(({ tree, ...rest }) => seen({ label: labelOf(tree), ...rest })).filter(({ status }) => status);
const stored = (project, layer, id) => seenIn(project.layers.get(layer)?.heads(id, 'clauses') ?? []);

const label = fc.constantFrom(...labels);
const often = (weight, ...parts) => ({ weight, arbitrary: fc.tuple(fc.constant(parts[0]), ...parts.slice(1)) });
const action = fc.oneof(
  often(8, 'edit', label),
  often(6, 'accept'),
  often(3, 'flag', fc.constantFrom('why?', 'how?')),
  often(3, 'unflag'),
  often(3, 'show', fc.constantFrom(me, 'imported', 'silver-dependency', null)),
  often(4, 'open', fc.constantFrom(...ids)),
  often(8, 'undo'),
  often(5, 'redo'),
  often(5, 'relabel', label, label),
  often(3, 'correct', fc.constant('first'), fc.constantFrom('we', 'you')),
  often(4, 'correct', fc.constant('marker'), fc.constantFrom('when', 'if', 'as')),
  often(2, 'compact'),
  often(1, 'restart'),
  often(
    2,
    'offline',
    fc.array(fc.oneof(often(2, 'edit', label), often(1, 'accept'), often(1, 'flag', fc.constant('why?')))),
    fc.nat(3),
  ),
);

async function play(actions) {
  const project = await projectOf(3);
  await addItems(project, [labelled('blank').item]);
  await annotate(project, 'imported', ['s0', 's1'], 'Place', { kind: 'imported', status: 'suggested' });
  await project.close();
  const model = new Model();
  let editor = await startEditor(project.path);

  async function perform([name, ...values]) {
    const { session, call } = editor;
    const { id } = session.view.item;
    const tab = session.shown?.own ? undefined : (session.shown?.layer ?? null);
    if (name === 'edit') {
      model.edit(id, tab, values[0]);
      session.commit('clauses', labelled(id, values[0]).tree);
    } else if (name === 'accept' && session.shown) {
      model.accept(id, tab, tab === undefined ? model.of(id).label : offered[tab][id]);
      // Offline, the next item may not be at hand.
      await session.accept('clauses', session.tree('clauses')).catch(() => expect(session.awaited).toBeDefined());
      session.stay();
    } else if (name === 'flag') {
      model.flag(id, values[0]);
      session.flag(values[0]);
    } else if (name === 'unflag' && model.of(id).comment) {
      model.unflag(id);
      session.flag(undefined);
    } else if (name === 'correct') {
      const [which, word] = values;
      const old = model.wordsOf(id)[which];
      model.correct(id, which, word);
      await editor.retype(new RegExp(`\\b${old}\\b`), word);
    } else if (name === 'show') session.show(values[0]);
    else if (name === 'open') await session.open({ id: values[0] });
    else if (name === 'undo' || name === 'redo') {
      model.step(name);
      await session.restore(name);
    } else if (name === 'relabel') {
      model.relabel(...values);
      await call('relabel', { query: { relation: values[0], layer: me }, label: values[1] }).catch((error) => {
        expect(error.message).toContain('no layer');
      });
    } else if (name === 'compact') {
      model.compact();
      await call('compact');
    } else if (name === 'offline') {
      const [work, undos] = values;
      const before = model.done.length;
      editor.disconnect();
      for (const next of work) await perform(next);
      for (let left = Math.min(undos, model.done.length - before); left > 0; left--) await perform(['undo']);
      await editor.reconnect();
    } else if (name === 'restart') {
      await editor.stop();
      editor = await startEditor(project.path);
    }
    await editor.idle();
  }

  function checkLaws(project) {
    // An action changes only what it names.
    for (const id of ids) {
      expect(stored(project, me, id)).toEqual([seen(model.of(id))].filter(({ status }) => status));
      const { first, marker } = model.wordsOf(id);
      expect(project.items.head(id).text).toBe(`${first} read ${id} ${marker} it rains`);
      expect(!!project.layers.get(me)?.needsCheck(id, 'clauses')).toBe(model.needsCheck(id));
      for (const [layer, own] of Object.entries(offered)) expect(stored(project, layer, id).at(0)?.label).toBe(own[id]);
    }
    // The screen agrees with the disk.
    const { session } = editor;
    expect(session.view.item.text).toBe(project.items.head(session.view.item.id).text);
    expect(seenIn(session.ownHeads('clauses'))).toEqual(stored(project, me, session.view.item.id));
  }

  try {
    for (const next of actions) {
      await perform(next);
      checkLaws(editor.workspace.project);
    }
    // Undoing everything gives the start.
    while (model.done.length > 0) await perform(['undo']);
    await editor.session.restore('undo');
    expect(editor.notices.current.text).toBe('Nothing to undo.');
    const reread = new Project(project.path);
    checkLaws(reread);
    expect(ids.flatMap((id) => stored(reread, me, id))).toEqual([]);
    await reread.close();
  } finally {
    await editor.stop();
  }
}

test('an action changes only what it names, undoing everything gives the start, and the screen agrees with the disk', () =>
  fc.assert(fc.asyncProperty(fc.array(action, { maxLength: 50, size: 'max' }), play), {
    numRuns: Number(process.env.CLAUSEWORKS_MUTATIONS ?? 15),
  }));
