import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readPackage } from '../../../electron/workspace/team/archive.ts';
import { clauseworks, scratch } from '../../support/cli.ts';

const penman = (...graphs) =>
  graphs.map((graph, at) => `# ::id s${at}\n# ::snt ${['Cats run .', 'Dogs sleep .'][at]}\n${graph}\n\n`).join('');
const cats = '(r / run-02 :ARG0 (c / cat))';

test('a team assigns, measures, adjudicates and releases AMRs', () => {
  const folder = scratch({
    'parser.amr': penman('(r / run-01)', '(s / sleep-01)'),
    'a.amr': penman(cats, '(s / sleep-01 :ARG0 (d / dog))'),
    'b.amr': penman('(x / run-02 :ARG0 (y / cat))', '(s / sleep-01 :ARG1 (d / dog) :polarity -)'),
  });
  const at = (name) => join(folder, name);
  const lead = at('lead');
  const run = (...args) => {
    const result = clauseworks(...args);
    expect(result.status, result.stderr).toBe(0);
    return result;
  };
  const json = (...args) => JSON.parse(run(...args, '--json').stdout);
  run('import', lead, at('parser.amr'));
  const design = ['--annotators', 'a,b', '--rounds', '100', '--double', '100'];
  expect(clauseworks('plan', lead, ...design, '--task', 'sdg').stderr).toContain('as sdg:dm');
  const { assignments } = json('plan', lead, ...design, '--unaided', '50', '--task', 'AMR');
  expect(assignments.map(({ task }) => task)).toEqual(['amr', 'amr', 'amr', 'amr']);

  for (const name of ['a', 'b']) {
    run('pack', lead, '--annotators', name, '-o', at(`${name}.cwpack`));
    const offered = readPackage(at(`${name}.cwpack`)).trees.map(({ revision }) => revision.item);
    expect(offered).toEqual([assignments.find(({ unaided }) => !unaided).item]);
    run('merge', at(name), at(`${name}.cwpack`));
    run('import', at(name), at(`${name}.amr`), '--layer', name);
    run('pack', at(name), '-o', at(`${name}-back.cwpack`));
    run('merge', lead, at(`${name}-back.cwpack`));
  }
  const { amr, progress } = json('agree', lead);
  expect(amr).toMatchObject({ items: 2, smatch: { p: 77.78, r: 87.5, f1: 82.35 } });
  expect(progress.map(({ done }) => done)).toEqual([2, 2]);

  expect(json('adjudicate', lead, '--identical')).toMatchObject({ settled: 1, differing: ['s1'] });
  expect(run('adjudicate', lead, 's1').stdout).toContain('1 a: sleep-01 :ARG0 dog\n2 b: sleep-01 :ARG1 dog');
  run('adjudicate', lead, 's1', '--take', 'b');
  run('adjudicate', lead, 's1', '--undo');
  run('adjudicate', lead, 's1', '--choose', '1,2');

  // A plan of trees beside it changes what is meant where no task is named.
  run('plan', lead, ...design);
  const trees = run('adjudicate', lead);
  expect([trees.stdout, trees.stderr]).toEqual([
    expect.stringMatching(/^0 in gold/),
    expect.stringMatching(/--task amr/),
  ]);
  expect(json('adjudicate', lead, '--task', 'amr')).toMatchObject({ settled: 2, differing: [] });

  expect(clauseworks('release', lead, '--standoff', '-o', at('none')).stderr).toContain('stand-off release holds none');
  run('release', lead, '--task', 'amr', '--to', 'penman', '--splits', '100/0/0', '-o', at('1.0'));
  const released = readFileSync(at('1.0/data/train.amr'), 'utf8').replace(/\s+/g, ' ');
  expect(released).toContain(cats);
  expect(released).toContain('(s / sleep-01 :polarity - :ARG0 (d / dog))');
  expect(JSON.parse(readFileSync(at('1.0/agreement.json'), 'utf8')).amr.smatch.f1).toBe(82.35);
  run('release', at('1.0'), '--verify');
});
