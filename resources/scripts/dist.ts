// `npm run dist`: builds this system's installers by electron-builder.yml, and writes their checksums.
import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { Option, program } from 'commander';
import { build, type Configuration } from 'electron-builder';
import { readRelationSets } from '../../core/formats/discourse/relation-sets.ts';
import { attempt, describeDiagnostic, type Report } from '../../core/formats/format.ts';
import { editionFiles } from '../../electron/files/edition.ts';
import { explainFault } from '../../electron/files/faults.ts';
import { fileSource } from '../../electron/files/source.ts';
import { modelsIn } from '../../electron/inference/models.ts';
import { guidelinesToPack } from '../../electron/workspace/guidelines.ts';
import { Project } from '../../electron/workspace/project.ts';
import { relationSetsToPack } from '../../electron/workspace/relation-sets.ts';
import { isProject } from '../../electron/workspace/store/manifest.ts';

const refuse = (cause: string): never => program.error(`error: ${cause}`, { exitCode: 2 });

/** A project keeps these in its records, so they are written out as files. */
function filesOfProject(path: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'edition-'));
  process.once('exit', () => rmSync(folder, { recursive: true }));
  try {
    const project = new Project(path);
    const texts = { 'guidelines.md': guidelinesToPack(project), 'relation-sets.json': relationSetsToPack(project) };
    for (const [name, text] of Object.entries(texts)) if (text !== undefined) writeFileSync(join(folder, name), text);
    void project.close();
  } catch (error) {
    refuse(explainFault(error) ?? String(error));
  }
  return folder;
}

/** What a team edition adds to the configuration. A file that the app could not read is refused now. */
function editionOf(folder: string, team = basename(folder)): Configuration {
  if (!existsSync(folder)) refuse(`${folder} does not exist`);
  const texts = isProject(folder) ? filesOfProject(folder) : folder;
  const files = editionFiles.filter((name) => existsSync(join(texts, name)));
  for (const name of files) {
    const file = join(texts, name);
    const report: Report = (diagnostic) => refuse(describeDiagnostic({ ...diagnostic, file }).replace(' error:', ''));
    const source = fileSource(file);
    attempt(report, undefined, () => (name === 'guidelines.md' ? source.text() : readRelationSets(source, report)));
  }
  const models = modelsIn(join(folder, 'models'), refuse).map(({ name }) => `models/${name}`);
  const contents = [...files, ...models];
  if (contents.length === 0) refuse(`${folder} has no ${editionFiles.join(', ')} or models for an edition`);
  console.log(`The edition for ${team} has ${contents.join(', ')}`);
  const slug =
    team
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'team';
  return {
    artifactName: `\${name}-${slug}-\${version}-\${os}-\${arch}.\${ext}`,
    extraMetadata: { edition: team },
    // Named one by one, so that no item or tree of a project is taken along.
    extraResources: contents.map((name) => ({
      from: join(models.includes(name) ? folder : texts, name),
      to: `edition/${name}`,
    })),
  };
}

const flags = program
  .name('npm run dist --')
  .option('--edition <folder>', "build a team edition with a project's guidelines, relation sets and models")
  .option('--team <name>', "the edition's name (default: the folder's)")
  .addOption(new Option('--arch <names...>', "default: this machine's").choices(['x64', 'arm64']))
  .option('--dir', 'stop at the unpacked app')
  .option('--electron-dist <folder>', 'an unpacked Electron to use instead of downloading one')
  .option('-o, --output <folder>', 'where to build', 'release')
  // A .deb must name both. The defaults are reserved names that lead nowhere.
  .option('--homepage <url>', 'for the .deb', 'https://clauseworks.invalid/')
  .option('--maintainer <contact>', 'for the .deb', 'Clauseworks <nobody@clauseworks.invalid>')
  .parse()
  .opts();

/** npm runs a script in the package's folder, but the user's paths start from theirs. */
const given = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path);
const output = program.getOptionValueSource('output') === 'default' ? flags.output : given(flags.output);
const edition = flags.edition === undefined ? {} : editionOf(given(flags.edition), flags.team);

const built = await build({
  dir: flags.dir,
  x64: flags.arch?.includes('x64'),
  arm64: flags.arch?.includes('arm64'),
  publish: 'never',
  config: {
    ...edition,
    directories: { output },
    electronDist: flags.electronDist && given(flags.electronDist),
    extraMetadata: { ...edition.extraMetadata, homepage: flags.homepage, author: { name: 'Clauseworks' } },
    linux: { maintainer: flags.maintainer },
    // With no certificate, sign ad hoc: Apple silicon calls an unsigned app damaged.
    mac: process.env.CSC_LINK || process.env.CSC_NAME ? {} : { identity: '-' },
  },
});

for (const path of built.filter((file) => /\.(?:AppImage|deb|exe|dmg)$/.test(file))) {
  const sum = createHash('sha256').update(readFileSync(path)).digest('hex');
  writeFileSync(`${path}.sha256`, `${sum}  ${basename(path)}\n`);
  console.log(path);
}
