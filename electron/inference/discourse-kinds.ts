import type { DiscourseTree } from '../../core/discourse/tree.ts';
import type { ParserKinds } from './parser.ts';

export const discourseKinds: ParserKinds<DiscourseTree> = {};
