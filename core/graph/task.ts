import { z } from 'zod';
import type { TaskRules } from '../project/task-rules.ts';
import type { Graph } from './graph.ts';

export const graphTask: TaskRules<Graph> = {
  schema: z.object({
    nodes: z.array(z.object({ id: z.string(), label: z.string() })),
    edges: z.array(z.object({ source: z.string(), target: z.string(), label: z.string() })),
  }),
  fault: () => undefined,
  canonical: (graph) => graph,
  warnings: () => [],
  carry: (graph) => graph,
};
