/** Why an edit cannot be made. */
export interface Refusal {
  readonly ok: false;
  readonly reason: string;
}

/** A new tree and the node or unit to select in it, or a refusal. */
export type Edit<Tree> = { readonly ok: true; readonly tree: Tree; readonly focus: number } | Refusal;

export function refused(reason: string): Refusal {
  return { ok: false, reason };
}
