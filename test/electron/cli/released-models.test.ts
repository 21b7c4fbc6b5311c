// The models were trained by version 0.1.0 on the sample's street-trees.dep, and the trees are those that it gave.
import { expect, test } from 'vitest';
import { clauseworks } from '../../support/cli.ts';
import { fixture } from '../../support/data.ts';

// Each unit's first character, head and relation.
test.each([
  [
    'encoder',
    '0 0 ROOT, 47 1 cause, 78 4 contrast, 106 1 elab-aspect, 130 1 evaluation, 166 5 elab-addition, 190 8 attribution, 207 1 evaluation',
  ],
  [
    'two-stage',
    '0 0 ROOT, 47 1 joint, 78 1 evaluation, 106 3 joint, 130 1 evaluation, 166 5 joint, 190 1 evaluation, 207 7 cause',
  ],
  [
    'graph',
    '0 5 bg-goal, 47 1 cause, 78 5 bg-compare, 106 3 contrast, 130 0 ROOT, 166 5 elab-addition, 190 6 attribution, 207 7 elab-addition',
  ],
  [
    'transition',
    '0 0 ROOT, 47 1 cause, 78 4 condition, 106 1 elab-aspect, 130 1 evaluation, 166 5 joint, 190 8 attribution, 207 1 evaluation',
  ],
])('a %s model of version 0.1.0 parses as it did', (kind, expected) => {
  const [text, model] = ['text.txt', kind].map((name) => fixture('models', '0.1.0', name));
  const { status, stdout, stderr } = clauseworks('parse', text, '--model', model, '--device', 'cpu', '--to', 'hca');
  expect(status, stderr).toBe(0);
  const { units } = JSON.parse(stdout).discourse;
  expect(units.map(({ span, head, relation }) => `${span[0]} ${head} ${relation}`).join(', ')).toBe(expected);
});
