import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { root } from './support/data.ts';

const under = (folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => join(root, folder, name));
const manual = under('docs').filter((path) => path.endsWith('.md'));
const readme = join(root, 'README.md');
const pages = [readme, ...manual, ...under('resources/models').filter((path) => path.endsWith('.md'))];

const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```[^]*?^```/gm, '');
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, '')
    .replaceAll(' ', '-');
const anchorsOf = (page) => [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchorOf(heading));
const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([link, path, anchor]) => ({
    link: `${relative(root, page)}: ${link}`,
    target: path ? resolve(dirname(page), path) : page,
    anchor,
  }));

test('every link leads to a file, and to a heading in it', () => {
  const broken = ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  expect(pages.flatMap(linksOf).filter(broken)).toEqual([]);
});

test('the README lists every page, and every picture is shown', () => {
  const unlinked = (paths, from) =>
    paths.filter((path) => !from.flatMap(linksOf).some(({ target }) => target === path));
  expect([...unlinked(manual, [readme]), ...unlinked(under('docs/images'), pages)]).toEqual([]);
});
