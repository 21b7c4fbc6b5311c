import { join } from 'node:path';
import { chineseReader } from '../../../core/parse/clauses/chinese.ts';
import { commaWeightsSchema, learntJudge } from '../../../core/parse/clauses/chinese-commas.ts';
import type { ClauseReader } from '../../../core/parse/clauses/reader.ts';
import type { Model } from '../../../core/parse/model.ts';
import { readModelFile } from '../models.ts';

/** The Chinese rules, with the model's comma classifier. */
export function loadRules({ folder }: Model): Promise<ClauseReader> {
  return Promise.resolve(chineseReader(learntJudge(readModelFile(join(folder, 'commas.json'), commaWeightsSchema))));
}
