/** Lists of checksums in the form that `sha256sum -c` reads. */

export const checksumsName = 'SHA256SUMS';

export function writeChecksums(sums: readonly (readonly [path: string, sha256: string])[]): string {
  return sums.map(([path, sum]) => `${sum}  ${path}\n`).join('');
}

export function readChecksums(text: string): Map<string, string> {
  return new Map([...text.matchAll(/^([\da-f]{64}) [ *](.+?)\r?$/gm)].map(([, sum, path]) => [path, sum]));
}
