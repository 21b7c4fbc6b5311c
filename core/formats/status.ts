/**
 * - `suggested`: nobody has looked at it.
 * - `in-progress`: changed, and not yet accepted.
 * - `accepted`: a person accepted the tree that it started from, unchanged.
 * - `edited`: a person accepted it after changing it, or built it from blank.
 * - `flagged`: set aside, with a comment.
 * - `adjudicated`: settled as gold.
 */
export const statuses = ['suggested', 'in-progress', 'accepted', 'edited', 'flagged', 'adjudicated'] as const;
export type Status = (typeof statuses)[number];
