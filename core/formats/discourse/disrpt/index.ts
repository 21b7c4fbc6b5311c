/** The files of the DISRPT shared tasks: a row for each relation, which points into a .conllu or .tok of the same name. */
import type { Format } from '../../format.ts';
import { companions, readRels } from './read.ts';
import { isHeader } from './rows.ts';
import { writeRels } from './write.ts';

export const rels: Format = {
  name: 'rels',
  title: 'DISRPT relations',
  extensions: ['.rels'],
  holds: ['discourse'],
  companions,
  choices: [
    {
      name: 'label-column',
      title: 'the labels of a .rels',
      values: ['orig_label', 'label'],
      labels: ['the corpus’s own', 'DISRPT’s'],
      onReading: true,
    },
  ],
  recognise: (head) => head.slice(0, 5).some(isHeader),
  read: readRels,
  write: writeRels,
};
