import type { Command } from 'commander';

export function addSuggestCommands(program: Command): void {
  void program;
}
