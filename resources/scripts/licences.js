// Writes resources/third-party-licences.txt: what the build bundled, what is installed beside it, and the models' credits.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const bundled = ['dist/node', 'dist/renderer'].flatMap((folder) => readJson(join(folder, 'licences.json')));

const installed = Object.entries(readJson('package-lock.json').packages)
  .filter(([path, { dev }]) => path !== '' && !dev && existsSync(path))
  .map(([path]) => {
    const { name, version, license, repository } = readJson(join(path, 'package.json'));
    const file = readdirSync(path).find((own) => /^(?:licen[cs]e|copying)/i.test(own));
    const source = `The licence is with the source, at ${repository?.url ?? repository}`;
    return { name, version, identifier: license, text: file ? readFileSync(join(path, file), 'utf8') : source };
  });

const libraries = new Map(
  [...bundled, ...installed].map(
    ({ name, version, identifier, text = `The licence is with the source of the npm package ${name}.` }) => [
      `${name} ${version} (${identifier ?? 'see below'})`,
      text,
    ],
  ),
);

const models = (existsSync('resources/models') ? readdirSync('resources/models') : [])
  .map((name) => [`Model ${name}`, join('resources/models', name, 'NOTICE.md')])
  .filter(([, path]) => existsSync(path))
  .map(([title, path]) => [title, readFileSync(path, 'utf8')]);

const preface =
  'Clauseworks includes the following work of others. The desktop app also includes Electron and Chromium,\n' +
  'whose licences are in LICENSE.electron.txt and LICENSES.chromium.html in its folder.\n';
const sections = [...models, ...[...libraries].sort()].map(
  ([title, text]) => `${'='.repeat(80)}\n${title}\n\n${text.trim()}\n`,
);
writeFileSync('resources/third-party-licences.txt', [preface, ...sections].join('\n'));
