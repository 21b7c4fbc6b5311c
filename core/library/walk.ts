/** A node, as a walk from the top meets it. */
export interface Visit<Node = number> {
  readonly node: Node;
  /** Absent at a root. */
  readonly parent?: Node;
  /** What joins it to its parent. */
  readonly label?: string;
  /** 0 where the walk begins. */
  readonly depth: number;
  readonly children: readonly Node[];
}

/** Each node before its children, and once, even on a cycle. */
export function walkFrom<Node>(
  tops: readonly Node[],
  describe: (node: Node) => Omit<Visit<Node>, 'node' | 'depth'>,
): Visit<Node>[] {
  const visits = new Map<Node, Visit<Node>>();
  const waiting = tops.map((node) => ({ node, depth: 0 })).reverse();
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (visits.has(next.node)) continue;
    const visit = { ...next, ...describe(next.node) };
    visits.set(next.node, visit);
    for (const node of visit.children.toReversed()) waiting.push({ node, depth: next.depth + 1 });
  }
  return [...visits.values()];
}
