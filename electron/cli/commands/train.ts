import type { Command } from 'commander';

export function addTrainCommands(program: Command): void {
  void program;
}
