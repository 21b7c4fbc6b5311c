import type { Command } from 'commander';
import { addAgreementCommands } from './team/agreement.ts';
import { addPackageCommands } from './team/packages.ts';
import { addPlanCommand } from './team/plan.ts';
import { addReleaseCommand } from './team/release.ts';
import { addSearchCommand } from './team/search.ts';

export function addTeamCommands(program: Command): void {
  for (const add of [addPlanCommand, addPackageCommands, addAgreementCommands, addSearchCommand, addReleaseCommand])
    add(program);
}
