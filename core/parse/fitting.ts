/** Which of the models for a task and language the app uses. The command line goes by `defaultModel` alone. */

export interface Candidate {
  /** The name of the relation set that it labels with. */
  readonly relationSet?: string;
  /** It is the one in use for its task and language. */
  readonly chosen: boolean;
  /** The user chose it, so no other is proposed in its place. */
  readonly picked: boolean;
}

/** For one tree: the model in use, unless nobody picked that and another labels with the tree's set. */
export function modelForSet<T extends Candidate>(candidates: readonly T[], set: string | undefined): T | undefined {
  const chosen = candidates.find((model) => model.chosen);
  if (!set || chosen?.picked || chosen?.relationSet === set) return chosen;
  return candidates.find(({ relationSet }) => relationSet === set) ?? chosen;
}
