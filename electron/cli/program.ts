import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addAppCommands } from './commands/app.ts';
import { addCorpusCommands } from './commands/corpus.ts';
import { addDrawCommand } from './commands/draw.ts';
import { addFileCommands } from './commands/files.ts';
import { addGraphCommands } from './commands/graph.ts';
import { addParserCommands } from './commands/own-parser.ts';
import { addProjectCommands } from './commands/project.ts';
import { addScoreCommands } from './commands/score.ts';
import { addSuggestCommands } from './commands/suggest.ts';
import { addTeamCommands } from './commands/team.ts';
import { addTrainCommands } from './commands/train.ts';

const groups = [
  addAppCommands,
  addProjectCommands,
  addCorpusCommands,
  addFileCommands,
  addDrawCommand,
  addScoreCommands,
  addGraphCommands,
  addSuggestCommands,
  addParserCommands,
  addTrainCommands,
  addTeamCommands,
];

export function createProgram(): Command {
  const program = new Command('clauseworks')
    .description(manifest.description)
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride();
  for (const add of groups) add(program);
  return program;
}
