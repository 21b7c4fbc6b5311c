/** Lists of checksums in the form that `sha256sum -c` reads. */
import { createHash } from 'node:crypto';

export const checksumsName = 'SHA256SUMS';

export function sha256(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex');
}

export function writeChecksums(sums: readonly (readonly [path: string, sha256: string])[]): string {
  return sums.map(([path, sum]) => `${sum}  ${path}\n`).join('');
}

export function readChecksums(text: string): Map<string, string> {
  return new Map([...text.matchAll(/^([\da-f]{64}) [ *](.+?)\r?$/gm)].map(([, sum, path]) => [path, sum]));
}
