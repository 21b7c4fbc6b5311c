import type { Question } from '../../core/api/call.ts';
import { BadInput } from '../../core/formats/format.ts';

/** A request that cannot be met, with a message for the user. Anything else that is thrown is a bug or a system fault. */
export class UserError extends Error {}

/** A request that would replace something, and was told to ask first. */
export class Unconfirmed extends UserError {
  readonly question: Question;

  constructor(question: Question) {
    super(question.text);
    this.question = question;
  }
}

const causes: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full; free some space',
  EDQUOT: 'the disk quota is used up; free some space',
  EFBIG: 'the file would be larger than this drive allows; move the project to another',
  EROFS: 'the folder is read-only; copy it to a place where you can write',
  EACCES: 'permission is denied; check who may read and write there',
  EPERM: 'permission is denied; check who may read and write there',
  ENOENT: 'the file or folder is not there; was it moved?',
  EISDIR: 'a folder stands where a file should be',
  ENOTDIR: 'a file stands where a folder should be',
  EEXIST: 'a file of that name is in the way',
  ENAMETOOLONG: 'the name is too long for this drive; choose a shorter one',
  ELOOP: 'a link leads back to itself',
  EBUSY: 'another program is using the file',
  EIO: 'the drive reports an error; check that it is connected',
};

/** What to tell the user about a `UserError`, `BadInput` or a fault of the file system; undefined for a bug. */
export function explainFault(error: unknown): string | undefined {
  if (error instanceof UserError || error instanceof BadInput) return error.message;
  const { code, path } = (error ?? {}) as NodeJS.ErrnoException;
  const cause = code && causes[code];
  return cause ? `${cause}${path ? ` (${path})` : ''}` : undefined;
}
