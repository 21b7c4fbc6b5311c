/** The versions of something that a whole project shares, such as a relation set or the guidelines. */
import { z } from 'zod';

/** One side of a conflict. */
export interface Rival<T> {
  /** Such as “relation-sets.json”, or a person's name. */
  readonly source: string;
  /** Absent if this side removed it. */
  readonly value?: T;
}

export interface Versions<T> {
  /** A save gives these back as `seen`, so that it replaces nothing that its author has not seen. */
  readonly heads: readonly string[];
  /** None, unless the versions are in conflict. */
  readonly rivals: readonly Rival<T>[];
}

export const seen = z.array(z.string()).readonly().optional();
