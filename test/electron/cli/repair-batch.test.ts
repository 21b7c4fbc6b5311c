import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addGraphCommands } from '../../../electron/cli/commands/graph.ts';
import { scratch } from '../../support/cli.ts';
import { readPath, root } from '../../support/data.ts';

vi.mock('../../../core/graph/repair/repair.ts', async (original) => {
  const real = await original();
  return {
    ...real,
    repairGraph(graph, clauses, all) {
      if (clauses.item.id === 'sample-10') throw new TypeError('a fault in a rule');
      return real.repairGraph(graph, clauses, all);
    },
  };
});

test('a rule that fails on one record names it, and the rest are repaired', async () => {
  const said = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => void (process.exitCode = undefined));
  const graphs = join(root, 'resources/sample/faulty.amr');
  const clauses = join(root, 'resources/sample/sentences.features');
  const out = join(scratch(), 'out.amr');
  const program = new Command();
  addGraphCommands(program);
  await program.parseAsync(['repair', graphs, '--clauses', clauses, '-o', out], { from: 'user' });
  expect(said.mock.calls.join('\n')).toContain('sample-10: left as it is');
  expect(readPath(out).entries).toHaveLength(readPath(graphs).entries.length);
  expect(readFileSync(out, 'utf8')).toContain(':condition (d2 / drop-01');
  expect(said.mock.lastCall).toEqual(['2 repairs in 2 of 3 records']);
  expect(process.exitCode).toBe(1);
});
