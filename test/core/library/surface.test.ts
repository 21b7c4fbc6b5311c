// Whatever is listed here has been released: add to the lists, and never take from them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as core from '../../../core/index.ts';
import { root } from '../../support/data.ts';

const names = (list: string) => list.split(/\s+/).sort();
const surface = {
  core: names(`Clauses Discourse Graphs agreement alignTokens applied carry compare draw formats graphsOf itemOf
    problemsOf readText relationEdges score silver splitSentences statistics tokenise withClauses withTrees wordsOf
    writeTables writeText`),
  Clauses: names(`attach binarise blank detach fromBrackets group lift mark merge moveBoundary relabel relations split
    swap text ungroup walk`),
  Discourse: names(`attach blank detach fromClauses merge moveBoundary relabel relationSets resegment setConnective
    split swap text unify walk`),
  Graphs: names(`addAttribute addEdge addNode addWord attributes blank clausesOfNodes decode deleteEdge deleteNode
    dereify edges encode fromClauses fromTriples instances metadata reentrancies reify relabel renameNode repair setTop
    smatch top triples walk`),
};
const parts = Object.entries(surface).map(([name, listed]) => ({ name, listed, part: core[name] ?? core }));

test.each(parts)('$name exports exactly these', ({ part, listed }) => {
  expect(Object.keys(part).sort()).toEqual(listed);
});

test('and these types', () => {
  const source = readFileSync(join(root, 'core/index.ts'), 'utf8');
  const types = Array.from(source.matchAll(/export type \{(.*?)\}|\btype (\w+)/gs), ([, list, one]) => list ?? one);
  expect(types.join(' ').match(/\w+/g)!.sort()).toEqual(
    names(`Agreement Alignment Analysis BinaryNode Clause ClauseTree Comparison Coordination CoordinationNode Diagnostic
      DiscourseProblem DiscourseTree DrawOptions Edge Edit Entry FieldOptions Findings FormatInfo Graph GraphEdit
      GraphNode GraphProblem Item Label Link Marker MarkerRole Outcome Problem Refusal Relation RelationSet ScoreOptions
      Scores Span Subordination Table TextOptions Tree TreeNode Triple Unit Visit`),
  );
});

test.each(parts)('the manual names all of $name', ({ name, listed }) => {
  const page = readFileSync(join(root, 'docs/api.md'), 'utf8');
  const section = page.split(/^## /m).find((text) => text.includes(`These are in \`${name}\``)) ?? page;
  expect(listed.filter((own) => !new RegExp(`\`(?:await )?${own}[(\`]`).test(section))).toEqual([]);
});

test.each(parts)('every function of $name refuses a wrong argument in its own words', async ({ part }) => {
  const wrong = [undefined, null, 7, {}, [7], Promise.resolve()];
  const functions = Object.entries(part).filter(([, value]) => typeof value === 'function');
  for (const [name, call] of functions) {
    for (const value of wrong) {
      const attempt = async () => call(value, ...(name === 'writeText' ? [{ format: 'hca' }] : []));
      await expect(attempt(), `${name}(${value})`).rejects.toThrow(/^Expected |^There is no |needs two/);
    }
  }
});
