// Installs the package in an empty folder with no flags, as someone who has only its tarball or its git URL would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { scratch } from '../support/cli.ts';
import { root } from '../support/data.ts';
import { run } from './steps.ts';

const sources = {
  tarball() {
    const folder = scratch();
    const [{ filename }] = JSON.parse(
      run(root, 'npm', 'pack', '--json', '--ignore-scripts', '--pack-destination', folder),
    );
    return join(folder, filename);
  },
  // The last commit. npm installs the development dependencies to build it, so this runs only on request.
  git: () => `git+${pathToFileURL(root).href}#${run(root, 'git', 'rev-parse', 'HEAD').trim()}`,
};
const source = process.env.CLAUSEWORKS_INSTALL ?? 'tarball';

// As it was written for the first release.
const program = `
import { type ClauseTree, problemsOf, readText, wordsOf } from 'clauseworks/core';
const [{ item }] = readText('We stay if it rains.', { format: 'text' }).entries;
// @ts-expect-error The types are not \`any\`.
const wrong: ClauseTree = item;
console.log(wordsOf(item).join(' '), typeof problemsOf, typeof wrong);
`;

/** The manual's examples. Each `// →` comment is a line that its example prints. */
const examples = Array.from(readFileSync(join(root, 'docs/api.md'), 'utf8').matchAll(/^## (.*)|^```ts\n([^]*?)^```/gm))
  .flatMap(([, , code], at, all) => (code ? { code, heading: all.slice(0, at).findLast(([, own]) => own)?.[1] } : []))
  .map((example, at) => ({ ...example, file: `example-${at + 1}` }));

describe(`installed from the ${source}`, () => {
  const folder = scratch({ 'use.mts': program });
  const bin = join(folder, 'node_modules/.bin/clauseworks');
  beforeAll(() => {
    process.env.CLAUSEWORKS_HOME = scratch();
    // Without a package.json of its own, npm would look for one in the folders above.
    writeFileSync(join(folder, 'package.json'), '{}');
    run(folder, 'npm', 'install', sources[source]());
  });

  test('it serves the page and its scripts', async () => {
    const server = spawn(bin, ['serve', '--port', '0'], { cwd: folder });
    const exit = once(server, 'exit');
    onTestFinished(async () => void (server.kill(), await exit));
    const url = String((await Promise.race([once(server.stdout, 'data'), exit]))[0]).trim();
    const page = await (await fetch(url)).text();
    expect(page).toContain('<title>Clauseworks');
    const script = await fetch(new URL(/src="(.*?)"/.exec(page)![1], url));
    expect([script.status, script.headers.get('content-type')]).toEqual([200, expect.stringContaining('javascript')]);
  });

  test('it draws, which needs the libraries that are not bundled', () => {
    run(
      folder,
      bin,
      'draw',
      'node_modules/clauseworks/resources/sample/gold.amr',
      '--id',
      'sample-1',
      '-o',
      'graph.png',
    );
    expect(readFileSync(join(folder, 'graph.png'), 'latin1').slice(1, 4)).toBe('PNG');
  });

  describe('clauseworks/core', () => {
    // The compiler checks the package's declarations too, and fails on one that needs a package which is not installed.
    beforeAll(() => {
      cpSync(join(folder, 'node_modules/clauseworks/resources/sample'), folder, { recursive: true });
      for (const { file, code } of examples) writeFileSync(join(folder, `${file}.mts`), code);
      const flags = ['--strict', '--module', 'nodenext', '--types', 'node'];
      const files = ['use.mts', ...examples.map(({ file }) => `${file}.mts`)];
      const tsc = join(root, 'node_modules/.bin/tsc');
      run(folder, tsc, ...files, ...flags, '--typeRoots', join(root, 'node_modules/@types'));
    });

    test('a program for the first release runs, and its types check', () => {
      expect(run(folder, process.execPath, 'use.mjs')).toBe('We stay if it rains . function object\n');
    });

    test.each(examples)('the manual’s $file prints what it says: $heading', ({ file, code }) => {
      const lines = Array.from(code.matchAll(/\/\/ → (.*)/g), ([, line]) => line);
      expect(lines).not.toEqual([]);
      expect(run(folder, process.execPath, `${file}.mjs`).trimEnd().split('\n')).toEqual(lines);
    });

    test('it needs no module of Node’s, so it runs in a browser', () => {
      const code = readFileSync(join(folder, 'node_modules/clauseworks/dist/node/core.js'), 'utf8');
      const imports = code.matchAll(/(?:^import |\bimport\()(?:.* from )?"(.*?)"/gm);
      expect(Array.from(imports, ([, name]) => name)).toEqual(['elkjs/lib/elk.bundled.js']);
    });
  });

  test('it parses clauses with the shipped model', () => {
    writeFileSync(join(folder, 'in.txt'), 'If the wind drops, the ferry will leave at noon.\n');
    const [, tree] = /::dfs_clauses (.*)/.exec(run(folder, bin, 'parse', 'in.txt', '--to', 'hca-features'))!;
    expect(JSON.parse(tree).join('')).toBe('<Snt>1<CND>0</CND></Snt>');
  });

  test.each(['night-library', 'street-trees'])('it parses the discourse of %s with the shipped model', (name) => {
    const file = `node_modules/clauseworks/resources/sample/${name}.dep`;
    const texts = JSON.parse(readFileSync(join(folder, file), 'utf8'))
      .root.slice(1)
      .map(({ text }) => text);
    writeFileSync(join(folder, 'units.txt'), texts.join('\n'));
    const flags = ['--to', 'dep', '--lines', 'units', '--keep-units'];
    const { root: units } = JSON.parse(run(folder, bin, 'parse', 'units.txt', ...flags));
    expect(units).toHaveLength(texts.length + 1);
    expect(units.filter(({ parent }) => parent === 0)).toHaveLength(1);
    expect(units.slice(1).filter(({ parent }) => parent < 0)).toEqual([]);
  });
});
