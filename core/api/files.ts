/** Calls that choose, import and export files. */
import { z } from 'zod';
import type { Choice, Diagnostic, Entry } from '../formats/format.ts';
import type { Proposal } from '../formats/text-layout.ts';
import type { ImportSummary } from '../project/imports.ts';
import type { Task } from '../project/tasks.ts';
import { takes } from './call.ts';

export interface FormatSummary {
  readonly name: string;
  readonly title: string;
  readonly extension: string;
  readonly holds: readonly Task[];
  readonly writable: boolean;
  readonly perDocument: boolean;
  readonly choices: readonly Choice[];
}

export interface Diagnostics {
  /** The first of them, errors before warnings. */
  readonly shown: readonly Diagnostic[];
  /** All of them, by what they say: how many there are of each kind, and the first. */
  readonly kinds: readonly { readonly count: number; readonly first: readonly Diagnostic[] }[];
  readonly errors: number;
  readonly warnings: number;
}

export interface ImportPreview {
  readonly files: number;
  readonly formats: readonly string[];
  readonly records: number;
  /** How many of the records are documents. */
  readonly documents: number;
  readonly trees: number;
  /** The layout that fits, for plain text. */
  readonly proposal?: Proposal;
  /** The choices that it was read with. */
  readonly choices: Input['choices'];
  /** False if the preview stopped before the end of a large input. */
  readonly complete: boolean;
  /** The first records of each file, as they would be imported. */
  readonly entries: readonly Entry[];
  readonly diagnostics: Diagnostics;
}

export interface Folder {
  readonly path: string;
  readonly parent?: string;
  readonly separator: string;
  readonly entries: readonly { readonly name: string; readonly kind: 'file' | 'folder' | 'project' }[];
}

export const pathRequestSchema = z.object({
  /** `save` and `new-folder` name something that need not exist. */
  kind: z.enum(['files', 'file', 'folder', 'save', 'new-folder']),
  title: z.string(),
  name: z.string().optional(),
  /** With the dot. The dialog offers these files first. */
  extensions: z.array(z.string()).optional(),
});
export type PathRequest = z.output<typeof pathRequestSchema>;

/** If false, a call that would replace something changes nothing, and its reply has a `question`. */
export const replaceSchema = z.boolean().optional();

const choices = z.record(z.string(), z.string().optional()).default({});
export const inputSchema = z.object({
  paths: z.array(z.string()).min(1),
  format: z.string().optional(),
  encoding: z.string().optional(),
  choices,
});
export type Input = z.output<typeof inputSchema>;

export const fileCalls = {
  formats: takes(z.undefined()).gives<{ formats: FormatSummary[]; conversions: Choice[] }>(),
  /** Through the host's own dialog. Empty if the user cancels. */
  choosePaths: takes(pathRequestSchema).gives<string[]>(),
  /** For the dialog that the renderer draws where the host has none. */
  listFolder: takes(z.object({ path: z.string().optional() })).gives<Folder>(),
  /** The place that some typed paths lead to, each taken from the one before. `~` is the home folder. */
  locate: takes(z.object({ steps: z.array(z.string()) })).gives<{ path: string; kind?: 'file' | 'folder' }>(),
  /** Appends a piece to a dropped file in a temporary folder, and gives the path of the file or folder that was dropped. */
  receiveDrop: takes(
    z.object({ drop: z.uuid(), path: z.array(z.string()).min(1), base64: z.string() }),
  ).gives<string>(),
  /** With `propose`, plain text is read in the layout that fits it, unless one is chosen. */
  previewImport: takes(inputSchema.extend({ propose: z.boolean().optional() })).gives<ImportPreview>(),
  import: takes(
    inputSchema.extend({ layer: z.string().trim().min(1).optional(), joinById: z.boolean().optional() }),
  ).gives<ImportSummary & { diagnostics: Diagnostics }>(),
  export: takes(
    z.object({
      layer: z.string().optional(),
      fallback: z.string().optional(),
      graphFallback: z.union([z.string(), z.boolean()]).optional(),
      only: z.enum(['all', 'annotated', 'done']),
      format: z.string(),
      path: z.string().min(1),
      choices,
      replace: replaceSchema,
    }),
  ).gives<{ items: number; leftOut: number; diagnostics: Diagnostics }>(),
};
