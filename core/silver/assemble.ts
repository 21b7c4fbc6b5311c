/** Makes a clause tree of an outline. */
import { BadInput } from '../formats/format.ts';
import { limits } from '../limits.ts';
import { type Span, spansByValue } from '../text/span.ts';
import { Draft } from '../hca/draft.ts';
import { blankTree, type ClauseTree, type Marker } from '../hca/tree.ts';
import { isNoun, type Outline } from './candidate.ts';
import { correlativeOf, type Phrase, phrasesOf } from './phrase.ts';
import { countsAsClause, reread, subordinationOf } from './rules.ts';
import { muteCitations, placeBrackets, placePunctuation, releasePrepositions } from './segment.ts';
import { partSentences } from './sentences.ts';
import { type FoundClause, Structure } from './structure.ts';

/** Each level of clauses may add a few levels of coordination to the tree. */
const deepest = limits.nesting / 4;

/** The clauses, the main one first, and the clause that each candidate is or is part of. */
function findClauses(outline: Outline, strict: boolean): { clauses: FoundClause[]; clauseOf: number[] } {
  const { words, tags } = outline;
  const phrases = phrasesOf(outline);
  const clauses: FoundClause[] = [{ phrase: phrases[0], below: [], index: 0, depth: 0 }];
  const clauseOf = [0];
  for (let at = 1; at < phrases.length; at++) {
    const { parent } = phrases[at];
    const [matrix, around] = [phrases[parent], clauses[clauseOf[parent]]];
    const parsed = { words, tags, phrase: phrases[at], matrix, matrixIsClause: around.phrase === matrix };
    const phrase = reread(parsed);
    const site = { ...parsed, phrase };
    phrases[at] = phrase;
    if (tags[phrase.predicate] === '.' || !countsAsClause(site, strict)) {
      clauseOf.push(around.index);
      continue;
    }
    const relation = subordinationOf(site);
    const clause = { phrase, relation, below: [], index: clauses.length, depth: around.depth + 1 };
    if (clause.depth > deepest) throw new BadInput(`the parse has clauses more than ${deepest} levels deep`);
    around.below.push(clause);
    clauseOf.push(clauses.push(clause) - 1);
  }
  for (const { below } of clauses) below.sort((a, b) => a.phrase.start - b.phrase.start);
  return { clauses, clauseOf };
}

/** The noun, or all of the proper name that it is in, short of the clause that modifies it. */
function nameAround(tags: readonly string[], noun: number, clause: Phrase): Span {
  const inName = (at: number): boolean =>
    tags[noun].startsWith('NNP') && tags[at]?.startsWith('NNP') && (at < clause.start || at >= clause.end);
  let [start, end] = [noun, noun + 1];
  while (inName(start - 1)) start--;
  while (inName(end)) end++;
  return [start, end];
}

function markersOf(clauses: readonly FoundClause[], { words, tags }: Outline): Marker[] {
  const markers: Marker[] = [];
  const mark = (start: number, end: number, role: Marker['role']): void => {
    if (markers.every(({ range }) => range[1] <= start || end <= range[0])) markers.push({ range: [start, end], role });
  };
  const inSubordinate = new Set(
    clauses.flatMap(({ relation, below }) => (relation ? below.map(({ index }) => index) : [])),
  );
  for (const { phrase, relation, index, below } of clauses) {
    for (const other of below) {
      const first = other.relation ? undefined : correlativeOf(words, phrase, other.phrase);
      if (first) mark(...first, 'coordinator');
    }
    if (index > 0 && phrase.coordinator && !relation) {
      const long = /^(?:but also|or else)$/.test(`${phrase.coordinator} ${words[phrase.start + 1]}`);
      mark(phrase.start, phrase.start + (long ? 2 : 1), 'coordinator');
    }
    // A conjunct may repeat the subordinator: *and because …*.
    const subordinate = relation ?? (index > 0 && phrase.coordinator && inSubordinate.has(index));
    if (subordinate && phrase.subordinator) mark(...phrase.subordinator.range, 'subordinator');
    const describes = (relation === 'Relative' && phrase.role !== 'adverbial') || relation === 'Appositive';
    if (describes && isNoun(tags[phrase.governor] ?? '')) {
      mark(...nameAround(tags, phrase.governor, phrase), 'antecedent');
    }
  }
  return markers;
}

export function assemble(found: Outline, strict: boolean): ClauseTree {
  const outline = releasePrepositions(partSentences(muteCitations(found)));
  if (outline.candidates.length === 1) return blankTree(outline.words.length);
  const { clauses, clauseOf } = findClauses(outline, strict);
  if (clauses.length > limits.clauses) throw new BadInput(`the parse has more than ${limits.clauses} clauses`);
  if (clauses.length === 1) return blankTree(outline.words.length);
  const owners = outline.owners.map((owner) => clauseOf[owner]);
  for (const { phrase, index } of clauses) owners.fill(index, phrase.start, phrase.parsedStart);
  placePunctuation(outline, owners);
  placeBrackets(outline, owners);
  const ranges = spansByValue(owners);
  const structure = new Structure(outline, clauses.length);
  structure.build(clauses[0]);
  const bare = [
    ...clauses.map(({ index }) => ({ ranges: ranges.get(index) ?? [] })),
    ...structure.coordinations.map((coordination) => ({ coordination })),
  ];
  const nodes = bare.map((node, at) => ({ ...node, link: structure.links[at] }));
  const draft = new Draft({ nodes, markers: markersOf(clauses, outline) });
  // A clause may have no word of its own, as when a sentence is one subordinate clause.
  for (const { index } of clauses) {
    if (!ranges.has(index)) draft.absorb(index, draft.children(index).at(0) ?? draft.linkOf(index)!.parent);
  }
  return draft.finish(0).tree;
}
