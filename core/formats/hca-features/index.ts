import { writer } from '../account.ts';
import type { Format } from '../format.ts';
import { readFeatures } from './read.ts';
import { printFeatures } from './write.ts';

export const hcaFeatures: Format = {
  name: 'hca-features',
  title: 'HCA features',
  extensions: ['.features'],
  holds: ['clauses'],
  recognise: (head) =>
    head.some((line) => /^#?\s*::(sentence|clause_index)\s/i.test(line)) &&
    !head.some((line) => /^\(\S+ \//.test(line)),
  read: readFeatures,
  write: writer(
    {
      format: 'hca-features',
      keeps: [
        'ids',
        'tokens',
        'clause trees',
        'relations between clauses',
        'markers',
        'a discontinuous clause, whose pieces become clauses',
      ],
      cannotHold: 'a document without tokens',
    },
    () => printFeatures,
  ),
};
