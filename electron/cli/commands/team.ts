import type { Command } from 'commander';

export function addTeamCommands(program: Command): void {
  void program;
}
