import type { Command } from 'commander';

export function addScoreCommands(program: Command): void {
  void program;
}
