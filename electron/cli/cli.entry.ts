#!/usr/bin/env node
import { CommanderError } from 'commander';
import { explainFault, UserError } from '../files/faults.ts';
import { createProgram } from './program.ts';

// A reader such as `head` may stop listening.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  const cause = explainFault(error);
  if (!cause) throw error;
  console.error(`error: ${cause} (standard output)`);
  process.exit(1);
});

// The work goes on though nobody reads its diagnostics.
process.stderr.on('error', () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    const cause = explainFault(error);
    if (!cause) throw error;
    console.error(`error: ${cause}`);
    process.exitCode = error instanceof UserError ? 2 : 1;
  }
}
