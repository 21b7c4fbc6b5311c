/**
 * What a project records of a campaign. Records are only ever added, so two copies merge by union:
 * work is moved by a batch that names the one it was taken from, and a round is ended by a withdrawal.
 */
import { z } from 'zod';
import { assignedTaskSchema } from '../project/tasks.ts';

export const teamTopic = 'team';
export const packageExtension = '.cwpack';
export const longestComment = 10_000;

const id = z.string().min(1).max(64);
const name = z.string().min(1).max(200);

const roundSchema = z.object({ type: z.literal('round'), id, number: z.int(), name, seed: z.int().optional() });

/** One person's share of a round. */
const batchSchema = z.object({
  type: z.literal('batch'),
  id,
  round: id,
  annotator: name,
  /** If absent, each item's default task. */
  task: assignedTaskSchema.optional(),
  items: z.array(z.string()),
  /** Those of `items` that come without suggestions. */
  unaided: z.array(z.string()),
  takenFrom: id.optional(),
});

/** In the exchange between one annotator and the lead about one item. */
const commentSchema = z.object({
  type: z.literal('comment'),
  id,
  item: z.string(),
  annotator: name,
  author: name,
  text: z.string().max(longestComment),
  /** The comments and flags that its author had before them. They, not the clock, order the exchange. */
  after: z.array(z.string()),
  time: z.string(),
});

/** Whether a person sees everybody's trees. Their record with the highest number holds. */
const roleSchema = z.object({ type: z.literal('role'), id, person: name, leading: z.boolean(), number: z.int() });

/** Many revisions made at once, which bear its id and are undone together. */
const changeSchema = z.object({
  type: z.literal('change'),
  id,
  title: z.string(),
  layers: z.array(name),
  number: z.int(),
});

/** A work package that the lead made. In an annotator's project, one that was opened. */
const issueSchema = z.object({
  type: z.literal('issue'),
  id,
  project: name,
  annotator: name,
  number: z.int(),
  /** Set if it assigned nothing, and so told its annotator that their items are gone. */
  idle: z.literal(true).optional(),
});

const releaseSchema = z.object({
  type: z.literal('release'),
  id,
  name,
  items: z.int(),
  format: z.string(),
  checksum: z.string(),
  time: z.string(),
});

export const teamRecordSchema = z.discriminatedUnion('type', [
  roundSchema,
  batchSchema,
  z.object({ type: z.literal('withdrawal'), id, round: id }),
  commentSchema,
  roleSchema,
  changeSchema,
  z.object({ type: z.literal('undone'), id, change: id }),
  issueSchema,
  releaseSchema,
]);

export type TeamRecord = z.output<typeof teamRecordSchema>;
export type RecordOf<Type extends TeamRecord['type']> = Extract<TeamRecord, { type: Type }>;
export type Round = RecordOf<'round'>;
export type Batch = RecordOf<'batch'>;
