/** One type for AMR and semantic dependency graphs. */
export interface Graph {
  readonly nodes: readonly { readonly id: string; readonly label: string }[];
  readonly edges: readonly { readonly source: string; readonly target: string; readonly label: string }[];
}
