import type { Menu } from '../../core/api/app.ts';
import { app } from '../app/app.svelte.ts';
import { features } from '../app/feature.ts';
import { type Command, keyLabel } from './command.ts';

let known: { readonly varying: readonly unknown[]; readonly commands: readonly Command[] } | undefined;

function fixedCommands(): Command[] {
  return [
    ...features.flatMap((feature) => feature.commands ?? []),
    ...features
      .flatMap((feature) => feature.screens ?? [])
      .map(({ id, title }, at): Command => ({
        id: `screen-${id}`,
        group: 'View',
        title: `Go to ${title}`,
        keys: at < 9 ? [`Alt+Digit${at + 1}`] : undefined,
        when: () => !!app.project,
        run: () => (app.screen = id),
      })),
  ];
}

/** The same list until a project's commands change. */
export function allCommands(): readonly Command[] {
  const varying = features.map((feature) => feature.projectCommands?.());
  if (!known?.varying.every((own, at) => own === varying[at]))
    known = { varying, commands: [...fixedCommands(), ...varying.flatMap((own) => own ?? [])] };
  return known.commands;
}

export function commandNamed(id: string): Command {
  const command = allCommands().find((other) => other.id === id);
  if (!command) throw new Error(`There is no command ${id}`);
  return command;
}

export function applies(command: Command): boolean {
  return command.when?.() ?? true;
}

export function run(command: Command): void {
  if (applies(command)) void command.run();
}

export function grouped(chosen: readonly Command[]): [group: string, commands: Command[]][] {
  return [...Map.groupBy(chosen, ({ group }) => group)];
}

export function menuOf(): Menu {
  return grouped(allCommands().filter(({ keyOnly }) => !keyOnly)).map(([title, members]) => ({
    title,
    commands: members.map(({ id, title, keys }) => ({ id, title, keys: keys && keyLabel(keys[0]) })),
  }));
}

/** The commands whose group and title hold every word of the query, those that begin with it first. */
export function searchCommands(chosen: readonly Command[], query: string): Command[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const begins = ({ title }: Command): number => +title.toLowerCase().startsWith(words[0] ?? '');
  return chosen
    .filter(({ group, title }) => words.every((word) => `${group} ${title}`.toLowerCase().includes(word)))
    .sort((a, b) => begins(b) - begins(a));
}
