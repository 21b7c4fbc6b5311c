/** The shipped model as a parser of a project's sentences, whose answers are stored as those of a user's own parser are. */
import { syntaxModel } from '../../../core/parse/model.ts';
import { lineFor } from '../../../core/parse/own-parser.ts';
import { analysisOf } from '../../../core/parse/syntax/analysis.ts';
import { parseFor } from '../../../core/silver/index.ts';
import { languageOf } from '../../../core/text/item.ts';
import { UserError } from '../../files/faults.ts';
import { shippedModels } from '../../inference/models.ts';
import type { InferenceClient } from '../../inference/process/client.ts';
import type { SentenceParser } from '../own-parser/run.ts';
import type { Project } from '../project.ts';
import { chosenDevice } from './choices.ts';

export function syntaxParser(project: Project, client: InferenceClient): SentenceParser {
  const model = syntaxModel(shippedModels());
  if (!model) throw new UserError('No model here parses syntax');
  const { name, manifest } = model;
  return {
    name,
    format: 'conllu',
    batch: 100,
    refusal({ id, text }) {
      if (languageOf(text) !== manifest.language) return 'left out a sentence that is not English';
      const others = project.sources.analyses(id).filter((analysis) => analysis.name !== name);
      return parseFor('dependency', others) && 'left out a sentence that has a dependency parse already';
    },
    async answer(items) {
      const parsed = await client.parse(
        model,
        items.map((item) => ({ item, syntax: true })),
        chosenDevice(),
      );
      return {
        lines: items.map((item) => lineFor(item, 'text')),
        text: parsed.map(({ syntax }, at) => `${analysisOf(items[at], syntax!, name).source}\n\n`).join(''),
        errorOutput: '',
      };
    },
  };
}
