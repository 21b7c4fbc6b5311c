/** What staged files would replace: whether they may, and how to put it to the user. */
import { basename, dirname } from 'node:path';
import type { Question } from '../../core/api/call.ts';
import { byName } from '../../core/team/group.ts';
import { counted } from '../../core/text/count.ts';
import type { Reading } from './source.ts';
import type { Staged } from './staging.ts';

/** What became of the records that were given to a format's writer. */
export interface Tally {
  given: number;
  readonly ids: string[];
  /** Of those written, how many lack the tree that the format has room for. */
  bare: number;
}

function sizeOf(sizes: readonly number[]): string {
  const bytes = sizes.reduce((a, b) => a + b, 0);
  if (bytes < 1000) return counted(bytes, 'byte');
  return bytes < 1e6 ? `${Math.round(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

function namesOf(files: readonly Staged[]): string {
  if (files.length === 1) return files[0].path;
  const names = files.slice(0, 3).map(({ path }) => basename(path));
  const more = files.length > names.length ? ', …' : '';
  return `${counted(files.length, 'file')} in ${dirname(files[0].path)} (${names.join(', ')}${more})`;
}

export interface Replacement {
  /** Why nothing may be written. */
  readonly refusal?: string;
  readonly question: Question;
  /** For someone who was not asked, where they may not have expected it. */
  readonly note?: string;
}

/** Undefined if nothing would be lost. Without a tally, the files are no records of a format. */
export function replacementBy(staged: readonly Staged[], tally?: Tally, reading?: Reading): Replacement | undefined {
  const files = staged.filter(({ replaces }) => replaces).sort((a, b) => byName(a.path, b.path));
  if (files.length === 0) return undefined;
  const inputs = files.filter(({ path }) => reading?.hasRead(path));
  const incomplete = reading?.failed || (tally && tally.ids.length < tally.given);
  const empty = tally ? tally.ids.length === 0 : staged.every(({ bytes }) => bytes === 0);
  const untouched = (kept: readonly Staged[], reason: string): string =>
    `nothing is written, and ${namesOf(kept)} ${kept.length > 1 ? 'are' : 'is'} untouched: ${reason}`;
  let refusal: string | undefined;
  if (inputs.length > 0 && (incomplete || empty))
    refusal = untouched(inputs, 'an input is not replaced when records would be lost; name another output');
  else if (incomplete && empty) refusal = untouched(files, 'no record could be written');

  const before = sizeOf(files.map(({ replaces }) => replaces!));
  const after = sizeOf(files.map(({ bytes }) => bytes));
  const bare = tally?.bare ? `, ${tally.bare.toLocaleString('en')} of them without a tree` : '';
  const holding = tally && files.length === staged.length ? `: ${counted(tally.ids.length, 'item')}${bare}` : '';
  const source = inputs.length > 0 ? ' You are replacing what you converted from.' : '';
  const question = {
    title: `Replace ${files.length > 1 ? counted(files.length, 'file') : basename(files[0].path)}?`,
    text: `${namesOf(files)}\n\n${before} would be replaced by ${after}${holding}.${source} This cannot be undone.`,
    action: 'Replace',
  };
  const halved = files.some(({ bytes, replaces }) => bytes < replaces! / 2);
  const surprising = incomplete || inputs.length > 0 || halved;
  return { refusal, question, note: surprising ? `replaced ${namesOf(files)}: ${before} became ${after}` : undefined };
}
