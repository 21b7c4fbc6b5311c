/** Sizes past which input is refused. Each is far above any published corpus. */
export const limits = {
  fileBytes: 4 * 1024 ** 3,
  /** A file that its format must hold in memory whole, such as XML or JSON. */
  wholeFileBytes: 256 * 1024 ** 2,
  lineCharacters: 16 * 1024 ** 2,
  sentenceTokens: 10_000,
  documentCharacters: 2_000_000,
  clauses: 2_000,
  units: 20_000,
  nesting: 200,
} as const;
