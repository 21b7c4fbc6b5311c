import type { Command } from 'commander';

export function addGraphCommands(program: Command): void {
  void program;
}
