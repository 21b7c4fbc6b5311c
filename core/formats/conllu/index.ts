import { writer } from '../account.ts';
import type { Format } from '../format.ts';
import { withDocumentFields } from '../metadata.ts';
import { readConllu } from './read.ts';
import { columnsOf } from './sentence.ts';
import { conlluPrinter } from './write.ts';

export const conllu: Format = {
  name: 'conllu',
  title: 'CoNLL-U',
  extensions: ['.conllu', '.conll', '.tok', '.conllup', '.cupt'],
  holds: ['clauses', 'sdg'],
  recognise: (head) =>
    head.some((line) => /^#\s*(?:sent_id|newdoc[ _]id|global\.columns)\s*=/i.test(line)) ||
    // A discourse .rsd has ten columns too, but a number where CoNLL-U has the lemma; SDP may, with + or -.
    head.some((line) => /^1\t(?!.*\t[+-]\t[+-]\t)/.test(line) && !/^\d+$/.test(columnsOf(line)?.[2] ?? '0')),
  read: (source, context) => withDocumentFields(readConllu(source, context)),
  write: writer(
    {
      format: 'conllu',
      keeps: [
        'ids',
        'tokens',
        'the spacing of the text',
        'the documents of sentences',
        'clause trees',
        'dependency parses',
        'semantic dependency graphs',
      ],
      cannotHold: 'a document without tokens',
    },
    conlluPrinter,
  ),
};
