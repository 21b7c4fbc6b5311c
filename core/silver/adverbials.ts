/** The kind of an adverbial whose connective has several senses, or which has none. */
import { isReporting } from '../hca/reporting-verbs.ts';
import { formOfTag } from './candidate.ts';
import { copulas, participles } from './lexicon.ts';
import type { Rule } from './rules.ts';
import * as is from './site.ts';

/** Whether a word from the phrase's start up to its predicate matches. */
const holds =
  (pattern: RegExp): is.Test =>
  ({ phrase, words }) =>
    words.slice(phrase.start, phrase.predicate + 1).some((word) => pattern.test(word));
const matrixHolds =
  (pattern: RegExp): is.Test =>
  ({ phrase, matrix, words }) =>
    words.slice(matrix.start, Math.max(matrix.predicate, phrase.start)).some((word) => pattern.test(word));

const trailing = is.not(is.fronted);
const modal = holds(/^(?:can|ca|could|may|might|will|wo|would|'ll|’ll)$/);
const past: is.Test = ({ phrase, tags }) => tags.slice(phrase.start, phrase.predicate + 1).includes('VBD');
const progressive: is.Test = ({ phrase, tags }) => tags[phrase.predicate] === 'VBG';
const negated = holds(/^(?:not|n't|n’t|no|never)$/);
const stateVerb = /^(?:ha(?:s|ve|d)|kn[eo]ws?|(?:want|need|seem|lack)(?:s|ed)?)$/;
const stative: is.Test = (site) => {
  const { phrase, words, tags } = site;
  const verb = words[phrase.predicate];
  return (
    !formOfTag.has(tags[phrase.predicate]) || copulas.has(verb) || stateVerb.test(verb) || modal(site) || negated(site)
  );
};
/** *as shown*, *as I said*, *as we do*: what the verb lacks is the matrix. */
const gapped: is.Test = ({ phrase: { hasSubject, predicate, end }, words, tags }) =>
  !hasSubject ||
  (isReporting(words[predicate]) && (end === predicate + 1 || /^(?:IN|RB)/.test(tags[predicate + 1]))) ||
  ((end === predicate + 1 || tags[predicate + 1] === 'IN' || words[predicate - 1] === 'as') &&
    (copulas.has(words[predicate]) ||
      /^(?:do|does|did|done|can|could|like|please|wish|see|expected)$/.test(words[predicate]))) ||
  (/^(?:called|known|put|puts|case)$/.test(words[predicate]) && tags[predicate + 1] !== 'RP');
/** *as tall as*, *the same … as* */
const equative: is.Test = ({ phrase: { start }, matrix, words, tags }) => {
  for (let at = Math.max(matrix.start, start - 7); at < start; at++) {
    if (words[at] === 'same' || (/^(?:as|so)$/.test(words[at]) && /^(?:JJ|RB)$/.test(tags[at + 1]))) return true;
  }
  return false;
};
/** *hard as it is*, *try as we might* */
const frontedPredicate: is.Test = ({ phrase: { start, subordinator }, words, tags }) =>
  (subordinator?.range[0] === start + 1 && /^(?:JJ|VB)$/.test(tags[start])) ||
  (words[start] === 'as' && tags[start + 1] === 'JJ' && words[start + 2] === 'as');
const narrated: is.Test = (site) => past(site) && site.tags[site.phrase.start + 1] === 'PRP';

const participleOf =
  (verbs: ReadonlySet<string>): is.Test =>
  ({ phrase, words }) =>
    verbs.has(words[phrase.predicate]) || verbs.has(words[phrase.start]);
const ownPossession: is.Test = ({ phrase, words }) =>
  phrase.form === 'ing' && /^(?:his|her|my)$/.test(words[phrase.predicate + 1]);

/** A person is seen to act: *she left , …* */
const inStory: is.Test = ({ matrix, words, tags }) =>
  tags[matrix.predicate] === 'VBD' && /^(?:he|she|i)$/.test(words[matrix.predicate - 1]);
const absolute: is.Test = ({ phrase }) => phrase.hasSubject;
const ordered: is.Test = ({ matrix }) => matrix.form === 'bare' && !matrix.hasSubject;

const [as, since, whilst] = [is.openedBy('as'), is.openedBy('since'), is.openedBy('while', 'whilst')];

// prettier-ignore
export const adverbialRules: readonly Rule[] = [
  ['hard as it is , | we try',                  'Concession', 'any', as, is.fronted, frontedPredicate],
  ['it is as cold | as it looks',               'Comparison', 'any', as, equative],
  ['we left , | as we had said',                'Manner',     'any', as, gapped],
  ['we left , | as it was late',                'Reason',     'any', as, stative],
  ['we save , | as prices rise yearly',         'Reason',     'any', as, is.setOff, trailing, is.not(past), is.not(progressive)],
  ['she waved | as the train left',             'Time',       'any', as],
  ['it rang | just as we left the house',       'Time',       'any', is.openedBy('just as'), past, is.not(gapped), is.not(stative)],
  ['we have met twice | since she left',        'Time',       'any', since, past, is.not(negated), matrixHolds(/^(?:ha(?:s|ve|d)|['’]ve|years|months|weeks|days)$/)],
  ['we walk , | since it is near',              'Reason',     'any', since, is.finite, (site) => is.setOff(site) || stative(site) || !past(site)],
  ['while it is small , | it is strong',        'Concession', 'any', whilst, is.finite, is.setOff, is.not(progressive), is.not(narrated)],
  ['speak up | so we can hear',                 'Purpose',    'any', is.openedBy('so'), modal, is.not(is.setOff)],
  ['stir well | so it melts',                   'Purpose',    'any', is.openedBy('so'), ordered, is.not(is.setOff)],
  ['take a coat | in case it rains',            'Purpose',    'any', is.openedBy('in case'), trailing],
  ['where it is late , | we shall pay',         'Condition',  'any', is.openedBy('where'), is.fronted, matrixHolds(/^(?:shall|must|may)$/)],
  ['do it | however you like',                  'Manner',     'any', is.openedBy('however'), trailing, is.not(is.setOff)],
  ['it froze , | so that the pipes burst',      'Result',     'any', is.openedBy('so that'), is.setOff, trailing, is.not(modal)],
  ['no sooner had we left | than it rained',    'Time',       'any', is.openedBy('than'), matrixHolds(/^sooner$/), matrixHolds(/^no$/)],
  ['we left , | for them to rest',              'Purpose',    'any', is.openedBy('for'), is.infinitive],
  ['we left | because it rained',               'connective', 'any', is.introduced],
  ['we ran | that we might live',               'Purpose',    'any', is.openedBy('that'), holds(/^(?:may|might)$/)],
  ['to keep warm , | we ran',                   'Purpose',    'any', is.infinitive, is.not(holds(/^only$/))],
  ['we ran , | only to miss it',                'Result',     'any', is.infinitive],
  ['had we known , | we would have left',       'Condition',  'any', is.inverted],
  ['the more we pay , | the less we get',       'Comparison', 'any', is.proportional],
  ['it froze , | thus bursting the pipes',      'Result',     'any', is.participle, holds(/^(?:thus|thereby|hence|therefore)$/)],
  ['it froze , | causing delays',               'Result',     'any', is.participle, trailing, participleOf(participles.effect)],
  ['not having a key , | he knocked',           'Reason',     'any', is.participle, is.fronted, negated],
  ['having paid , | he left',                   'Time',       'any', is.participle, ({ phrase, words }) => words[phrase.start] === 'having' && phrase.predicate > phrase.start],
  ['that said , | we stay',                     'Concession', 'any', absolute, is.participle, participleOf(new Set(['said']))],
  ['fearing rain , | he left',                  'Reason',     'any', is.participle, participleOf(participles.cause)],
  ['he ran , | hoping to catch it',             'Purpose',    'any', is.participle, participleOf(participles.goal)],
  ['he left , | humming a tune',                'Manner',     'any', is.participle, trailing, participleOf(participles.manner)],
  ['he left , | waving his hat',                'Manner',     'any', is.participle, trailing, ownPossession],
  ['he left , | his hat flapping',               'Manner',     'any', is.participle, trailing, absolute],
  ['he dressed , | admiring the crease',        'Manner',     'any', is.participle, trailing, is.unmarked, inStory],
];
