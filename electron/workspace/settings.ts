/** What belongs to this installation rather than to a project. `CLAUSEWORKS_HOME` names another folder for it. */
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { writeFileSync } from 'atomically';
import envPaths from 'env-paths';
import { z } from 'zod';

const settingsSchema = z.looseObject({
  installation: z.string().optional(),
  annotator: z.string().optional(),
  recent: z.array(z.object({ name: z.string(), path: z.string() })).default([]),
  /** The browser host's port and secret stay the same, so that a page left open can deliver its edits after a restart. */
  port: z.int().optional(),
  secret: z.string().optional(),
});
export type Settings = z.output<typeof settingsSchema>;

export function homePath(...parts: string[]): string {
  return join(resolve(process.env.CLAUSEWORKS_HOME || envPaths('clauseworks', { suffix: '' }).data), ...parts);
}

export function readSettings(): Settings {
  const path = homePath('settings.json');
  const text = existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : '{}';
  try {
    return settingsSchema.parse(JSON.parse(text));
  } catch {
    // Nothing here is anybody's work: a new installation id only means new log files.
    return settingsSchema.parse({});
  }
}

export function changeSettings(changes: Partial<Settings>): Settings {
  const settings = { ...readSettings(), ...changes };
  writeFileSync(homePath('settings.json'), `${JSON.stringify(settings, null, 2)}\n`, { mode: 0o600 });
  return settings;
}

export function installationId(): string {
  return readSettings().installation ?? changeSettings({ installation: randomUUID() }).installation!;
}
