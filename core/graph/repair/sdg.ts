/** Checks a semantic dependency graph against a clause tree: every relation should be an edge between the clauses. */
import { coordinations, isAdverbial } from '../../hca/relations.ts';
import { clausesUnder } from '../../hca/tree.ts';
import { wordsOf } from '../../text/item.ts';
import { type Edge, edgesAt, edgesFrom } from '../graph.ts';
import { substituteIn } from './agreement.ts';
import {
  isMarked,
  modifiedNode,
  modifiesNoun,
  ownClauses,
  type Proposal,
  type Setting,
  type Tie,
  unlinked,
  type Verdict,
  widestOf,
} from './finding.ts';
import { type Rule, rules } from './rules.ts';

const linkingVerb = /^(?:am|is|are|was|were|be|been|being|'s|'re|'m|gets?|got|getting|becomes?|became|seems?|seemed)$/i;
const functionWord = /^(?:RB|WRB|IN|TO|DT|PDT|CC|CD|PRP|WP|UH|ADV|ADP|DET|[CS]CONJ|NUM|PRON|PART|\W)/;
const nominal = /^(?:N|PRP|WP|WDT|PRON|PROPN|PN|DT)/;

/** The labels that tell one relation from the others of its kind, so that a wrong one can be seen. */
function rivalsOf({ relation, coordinates }: Tie, framework: keyof Rule['sdg']): string[] {
  const kin = Object.keys(rules).filter((other) =>
    coordinates ? coordinations.slice(0, 3).some((own) => own === other) : isAdverbial(relation) && isAdverbial(other),
  );
  return relation === 'MulSnt' ? [] : kin.map((other) => rules[other as Tie['relation']].sdg[framework]);
}

export function sdgChecker(setting: Setting): (tie: Tie) => Verdict {
  const { graph, tree, placement } = setting;
  const framework = (['psd', 'ud', 'semeval'] as const).find((name) => name === graph.framework) ?? 'dm';
  const [leaving, touching, words] = [edgesFrom(graph), edgesAt(graph), wordsOf(graph)];
  const word = (node: number): string => words[placement.tokens[node]] ?? graph.nodes[node].label;
  const pos = (node: number): string => graph.nodes[node].properties?.pos ?? '';
  const inClauses = (node: number, clauses: readonly number[]): boolean => clauses.includes(placement.clauses[node]);

  const labelsFrom = (node: number): string[] => leaving[node].map((at) => graph.edges[at].label);

  /** In DM a modifier points at its head, so it reaches far without being a root. */
  const isModifier = (node: number): boolean =>
    framework === 'dm' &&
    (functionWord.test(pos(node)) ||
      labelsFrom(node).includes('loc') ||
      (/^(?:JJ|ADJ|NN)/.test(pos(node)) &&
        leaving[node].some(
          (at) =>
            placement.tokens[graph.edges[at].target] > placement.tokens[node] &&
            /^(?:ARG1|compound|poss)$/.test(graph.edges[at].label),
        )));

  function rootOf(part: number): number | undefined {
    const [clause] = ownClauses(tree, part);
    const own = [...graph.nodes.keys()].filter(
      (node) => placement.clauses[node] === clause && touching[node].length > 0,
    );
    const verbal = own.some((node) => /^(?:V|MD)/.test(pos(node)));
    const heads = own.filter((node) => !isModifier(node) && !(verbal && nominal.test(pos(node))));
    const root =
      heads.find((node) => graph.tops.includes(node)) ?? widestOf(setting, leaving, heads.length > 0 ? heads : own);
    if (root === undefined || framework !== 'dm' || !linkingVerb.test(word(root))) return root;
    // The paper takes the complement of a linking verb for the root: “anxious” in “I get very anxious”.
    return leaving[root].map((at) => graph.edges[at].target).find((node) => /^(?:JJ|ADJ)/.test(pos(node))) ?? root;
  }

  /** An edge to a shared subject or object crosses too, but does not relate the clauses. */
  function crossing(
    { relation }: Tie,
    one: readonly number[],
    other: readonly number[],
    roots: readonly (number | undefined)[],
  ): number[] {
    return [...graph.edges.keys()].filter((at) => {
      const { source, target, label } = graph.edges[at];
      const crosses =
        (inClauses(source, one) && inClauses(target, other)) || (inClauses(source, other) && inClauses(target, one));
      return (
        crosses &&
        !/^(?:punct|mPunc)$/.test(label) &&
        (modifiesNoun(relation) || roots.includes(target) || !nominal.test(pos(target)))
      );
    });
  }

  /** In DM a negation outscopes its verb, and stands for the clause. */
  const scopeOf = (node: number): number =>
    graph.edges.find(({ target, label }) => target === node && label === 'neg')?.source ?? node;

  function labelFor({ rule, ruled }: Tie): string {
    const usual = rule.sdg[framework];
    return ruled.get(usual) === false ? (substituteIn(ruled, () => true) ?? usual) : usual;
  }

  /** Of some edges between two clauses, the label of the one that best stands for their relation. */
  function labelAmong(edges: readonly number[], wanted: string, roots: readonly (number | undefined)[]): string {
    const rank = ({ source, target, label }: Edge): number =>
      4 * +label.startsWith(wanted) + 2 * +roots.includes(target) + +roots.includes(source);
    return edges.map((at) => graph.edges[at]).sort((a, b) => rank(b) - rank(a))[0].label;
  }

  /** The edge that would express a relation, by the framework's conventions. */
  function missingEdge(tie: Tie, head: number, dependent: number): Edge {
    const { rule, relation } = tie;
    const label = labelFor(tie);
    if (label.endsWith('.member')) {
      // In PSD both members hang from the conjunction.
      const members = graph.edges.filter((edge) => edge.label === label);
      const half =
        members.find(({ source }) => source === dependent) ??
        members.find(({ target }) => [head, dependent].includes(target));
      if (half) return { source: half.source, target: half.target === head ? dependent : head, label };
    }
    if (framework !== 'dm' || label !== rule.sdg.dm) return { source: head, target: dependent, label };
    if (relation === 'Relative') {
      const object = pos(dependent) === 'VBN' || labelsFrom(dependent).includes('ARG1');
      return { source: dependent, target: head, label: object ? 'ARG2' : label };
    }
    if (!isAdverbial(relation)) return { source: scopeOf(head), target: scopeOf(dependent), label };
    // A subordinator has the subordinate for its second argument, and may lack only its first.
    const subordinator = graph.nodes.findIndex(
      (_, node) =>
        placement.clauses[node] === placement.clauses[dependent] &&
        /^(?:IN|WRB|SCONJ)/.test(pos(node)) &&
        labelsFrom(node).join() === 'ARG2',
    );
    return subordinator < 0
      ? { source: head, target: dependent, label }
      : { source: subordinator, target: head, label: 'ARG1' };
  }

  function between(tie: Tie, first: number, second: number): Verdict {
    const other = clausesUnder(tree, second);
    const [head, dependent] = [modifiedNode(setting, tie) ?? rootOf(first), rootOf(second)];
    // Each later member may hang from the first, or from the one before.
    const earlier = tie.coordinates
      ? tie.parts.slice(0, tie.parts.indexOf(second)).flatMap((part) => clausesUnder(tree, part))
      : ownClauses(tree, first);
    const edges = crossing(tie, earlier, other, [head, dependent]);
    const wanted = labelFor(tie);
    const sure = graph.framework === 'dm' && tie.coordinates && tie.parts.length === 2 && isMarked(setting, tie);
    if (edges.length > 0) {
      const rivals = rivalsOf(tie, framework);
      const ruling = (at: number): boolean | undefined => tie.ruled.get(graph.edges[at].label);
      const right = edges.filter((at) => ruling(at) ?? graph.edges[at].label === wanted);
      const joining = right.length > 0 ? right : edges;
      const edge = labelAmong(joining, wanted, [head, dependent]);
      const wrong =
        edges.find((at) => rivals.includes(graph.edges[at].label) && graph.edges[at].target === dependent) ??
        edges.find((at) => graph.edges[at].label === edge && ruling(at) === false);
      if (right.length > 0 || wrong === undefined) return { nodes: [], edges: joining, edge, agrees: true };
      const found = graph.edges[wrong].label;
      const changed = { ...graph, edges: graph.edges.with(wrong, { ...graph.edges[wrong], label: wanted }) };
      const change = `replace ${found} with ${wanted}`;
      const proposal: Proposal = {
        graph: changed,
        change,
        action: 'replace',
        writes: wanted,
        safe: sure && rivals.includes(found) && wanted === tie.rule.sdg.dm,
      };
      return { nodes: [], edges: [wrong], edge: found, agrees: false, proposal };
    }
    if (head === undefined || dependent === undefined || head === dependent) return unlinked;
    const edge = missingEdge(tie, head, dependent);
    const change = `add ${edge.label} from “${word(edge.source)}” to “${word(edge.target)}”`;
    // Never safe, since the ends of a new edge are a guess.
    return {
      ...unlinked,
      proposal: {
        graph: { ...graph, edges: [...graph.edges, edge] },
        change,
        action: 'add',
        writes: edge.label,
        safe: false,
      },
    };
  }

  return (tie) => {
    const verdicts = tie.parts.slice(1).map((part, at) => between(tie, tie.parts[at], part));
    return (
      verdicts.find(({ agrees }) => !agrees) ?? {
        nodes: [],
        edges: verdicts.flatMap(({ edges }) => edges),
        edge: verdicts.at(-1)!.edge,
        agrees: true,
      }
    );
  };
}
