/**
 * Checks an AMR against a clause tree, relation by relation.
 *
 *     If it rains , | we stay        C1 is the Condition of C2
 *     (s / stay-01 :time (r / rain-01))
 *
 * The link between the two subgraphs is spelt `:time`, which does not express Condition, so the proposal
 * is `:condition`. It is safe, because the clause opens with “if”.
 */
import { clausesUnder, pathToRoot, relationOf } from '../../hca/tree.ts';
import { personalPronouns } from '../align/lexicon.ts';
import { edgesFrom, type Graph, tripleOf } from '../graph.ts';
import { nestingOf } from '../nest.ts';
import { isConnective } from '../placement.ts';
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
import { type Link, linksOf } from './links.ts';
import { Rewrite } from './rewrite.ts';
import { expresses } from './rules.ts';
import { isSureFault } from './safe.ts';

const shown = (spelling: string): string => spelling.split(' ')[0];
const isNumbered = (spelling: string): boolean => /^:(?:ARG|op|snt)\d/.test(spelling);

const accepts = ({ rule, ruled }: Tie, spelling: string, marked = false): boolean =>
  ruled.get(shown(spelling)) ?? expresses(rule, spelling, marked);

function verdictOn(links: readonly Link[], agrees: boolean): Verdict {
  const nodes = new Set(links.flatMap(({ connective }) => connective ?? []));
  return {
    nodes: [...nodes],
    edges: [...new Set(links.flatMap(({ edges }) => edges))],
    edge: shown(links[0].spelling),
    agrees,
  };
}

function propose(link: Link, graph: Graph | undefined, what: Omit<Proposal, 'graph'>): Verdict {
  return { ...verdictOn([link], false), proposal: graph && { graph, ...what } };
}

export function amrChecker(setting: Setting): (tie: Tie) => Verdict {
  const { graph, tree, placement } = setting;
  const links = linksOf(setting);
  const { order } = nestingOf(graph);
  const leaving = edgesFrom(graph);
  const concept = (node: number): string => graph.nodes[node].label;
  const isFrame = (node: number): boolean => /-\d+$/.test(concept(node));
  const isStatement = (node: number): boolean => isFrame(node) || isConnective(concept(node));
  const touches = (node: number, clauses: readonly number[]): boolean =>
    links.clausesAt(node).some((clause) => clauses.includes(clause));
  const within = (node: number, clauses: readonly number[]): boolean =>
    links.clausesAt(node).every((clause) => clauses.includes(clause));
  const isNested = ({ edges }: Link): boolean => edges.every((edge) => !graph.edges[edge].reentrant);

  /** The root of a clause's subgraph; for a coordination, its connective. */
  function rootOf(part: number): number | undefined {
    const own = ownClauses(tree, part);
    const under = clausesUnder(tree, part);
    const connective = own.length > 1 ? order.find((node) => placement.joins[node] && within(node, under)) : undefined;
    const isContent = (node: number): boolean =>
      !placement.joins[node] &&
      !graph.nodes[node].constant &&
      !personalPronouns.has(concept(node)) &&
      concept(node) !== 'multi-sentence';
    return (
      connective ??
      widestOf(
        setting,
        leaving,
        order.filter((node) => placement.clauses[node] === own[0] && isContent(node)),
      )
    );
  }

  const detached = (link: Link): Rewrite => {
    const others = links.argumentsOf[link.connective ?? -1]?.filter(({ edge }) => edge !== link.edges[1]);
    return new Rewrite(graph).detach(link, others ?? []);
  };

  /** The roles of a predicate, apart from those of some edges. */
  const rolesOf = (predicate: number, apart: readonly number[]): string[] =>
    graph.edges.flatMap((edge, at) => {
      const { from, role } = tripleOf(graph, edge);
      return from === predicate && !apart.includes(at) ? role : [];
    });

  /** An argument takes the first number that its predicate has not used. */
  function usualSpelling({ rule }: Tie, { head, dependent, edges }: Link): string {
    if (!rule.amr.startsWith(':ARG1')) return rule.amr;
    const predicate = rule.amr.endsWith('-of') ? dependent : head;
    if (!isFrame(predicate)) return predicate === head ? ':domain' : ':mod';
    const used = rolesOf(predicate, edges);
    return rule.amr.replace('ARG1', ['ARG1', 'ARG0', 'ARG2', 'ARG3'].find((free) => !used.includes(free)) ?? 'ARG1');
  }

  function spellingFor(tie: Tie, link: Link): string {
    const usual = usualSpelling(tie, link);
    if (tie.ruled.get(shown(usual)) !== false) return usual;
    return substituteIn(tie.ruled, (edge) => edge.startsWith(':')) ?? usual;
  }

  /** A graph that has the wanted spelling near the dependent may only have drawn the clauses' bounds elsewhere. */
  function hasElsewhere({ rule, parts }: Tie, { dependent, edges, connective }: Link): boolean {
    const near = [...links.clausesAt(dependent), ...ownClauses(tree, parts.at(-1)!)];
    const name = shown(rule.amr);
    if (rule.amr !== name)
      return graph.nodes.some(
        ({ label }, node) =>
          label === name &&
          node !== connective &&
          near.includes(placement.clauses[node]) &&
          (name !== 'and' || node === dependent),
      );
    return links.all.some(
      (other) => other.spelling === name && other.edges[0] !== edges[0] && touches(other.dependent, near),
    );
  }

  function respell(tie: Tie, link: Link): Verdict {
    const { head, dependent, edges, connective, spelling: found } = link;
    const wanted = spellingFor(tie, link);
    const [name, ...roles] = wanted.split(' ');
    const own = links.argumentsOf[connective ?? -1] ?? [];
    const numbered = /^(?:op|snt)/.exec(roles[0] ?? '')?.[0];
    let rewrite: Rewrite;
    if (connective !== undefined && roles.length > 0 && own.length === 2) {
      const given = [head, dependent].map((node, at) => ({ node, role: roles[at], edge: edges[at] }));
      rewrite = new Rewrite(graph).rename(connective, name, given);
    } else if (connective !== undefined && numbered && tie.parts.length > 2) {
      rewrite = new Rewrite(graph).rename(
        connective,
        name,
        own.map((old, at) => ({ ...old, role: `${numbered}${at + 1}` })),
      );
    } else rewrite = detached(link).attach(head, dependent, wanted, tie.coordinates);
    const action = shown(found) === name ? 'swap' : 'replace';
    const change = action === 'swap' ? `swap the arguments of ${name}` : `replace ${shown(found)} with ${name}`;
    // A predicate has each numbered argument once, so a second one is no argument.
    const surplus = /^:ARG\d$/.test(found) && rolesOf(head, edges).includes(found.slice(1));
    const fromRoot = head === rootOf(tie.parts[0]);
    const sure = isSureFault(setting, tie, { spelling: found, edge: shown(found), writes: name, surplus, fromRoot });
    const safe = sure && own.length <= tie.parts.length && !hasElsewhere(tie, link);
    return propose(link, rewrite.finish(), { change, action, writes: name, safe });
  }

  function move(link: Link, head: number, spelling: string): Verdict {
    // The move would remove the very node that it attaches to.
    if (head === link.connective) return verdictOn([link], false);
    const change = `attach ${concept(link.dependent)} to ${concept(head)} by ${shown(spelling)}`;
    const moved = detached(link).attach(head, link.dependent, spelling).finish();
    return propose(link, moved, { change, action: 'move', writes: shown(spelling), safe: false });
  }

  function subordination(tie: Tie): Verdict {
    const [matrix, subordinate] = tie.parts;
    const [above, below] = [ownClauses(tree, matrix), clausesUnder(tree, subordinate)];
    const entering = links.all.filter(({ head, dependent }) => within(dependent, below) && !within(head, below));
    const direct = entering.filter(({ head }) => touches(head, above));
    // A relative clause without a predicate, such as “that is on the hill”, may be any role of its antecedent.
    const isRole = ({ dependent, connective }: Link): boolean =>
      tie.relation === 'Relative' && connective === undefined && !isStatement(dependent);
    const right = direct.filter(
      (link) => accepts(tie, link.spelling) || (isRole(link) && !tie.ruled.has(link.spelling)),
    );
    const root = rootOf(subordinate);
    const modified = modifiedNode(setting, tie);
    const best = right.find(({ dependent }) => dependent === root) ?? right.find(isNested) ?? right.at(0);
    if (best) {
      const beside =
        tie.relation === 'Result' && best.spelling === tie.rule.amr && modified !== undefined && best.head !== modified;
      return beside ? move(best, modified, best.spelling) : verdictOn([best], true);
    }
    const holding = (link: Link): boolean => isNested(link) && link.dependent === root;
    const wrong = direct.find(holding);
    // The arguments of a special frame, such as correlate-91, are fixed by the AMR guidelines.
    if (wrong && isNumbered(wrong.spelling) && concept(wrong.head).endsWith('-91') && !isMarked(setting, tie))
      return verdictOn([wrong], false);
    if (wrong) return respell(tie, wrong);
    const astray = entering.find(holding);
    const head = modified ?? (modifiesNoun(tie.relation) ? undefined : rootOf(matrix));
    if (!astray || head === undefined || (head !== modified && !isStatement(head)))
      return direct.length > 0 ? verdictOn(direct.slice(0, 1), false) : unlinked;
    return move(astray, head, accepts(tie, astray.spelling) ? astray.spelling : spellingFor(tie, { ...astray, head }));
  }

  /** A connective should point at a member, not at one of the member's subordinates. */
  function repoint(tie: Tie, link: Link): Verdict | undefined {
    if (link.connective === undefined) return undefined;
    for (const argument of links.argumentsOf[link.connective]) {
      const member = tie.parts.find((part) => within(argument.node, clausesUnder(tree, part)));
      if (member === undefined || touches(argument.node, ownClauses(tree, member))) continue;
      // The predicate of a relative clause often heads the graph of the whole member.
      const path = pathToRoot(tree, links.clausesAt(argument.node)[0]);
      if (path.slice(0, path.indexOf(member)).some((node) => modifiesNoun(relationOf(tree, node)))) continue;
      const [root, name] = [rootOf(member), concept(link.connective)];
      if (
        root === undefined ||
        links.argumentsOf[link.connective].some(({ node }) => touches(node, ownClauses(tree, member)))
      )
        continue;
      const changed = new Rewrite(graph).rename(link.connective, name, [{ ...argument, node: root }]).finish();
      const change = `point :${argument.role} of ${name} at ${concept(root)}`;
      if (changed) return propose(link, changed, { change, action: 'move', writes: name, safe: false });
    }
    return undefined;
  }

  function coordination(tie: Tie): Verdict {
    const sides = tie.parts.map((member) => clausesUnder(tree, member));
    const sideOf = graph.nodes.map((_, node) => sides.findIndex((side) => within(node, side)));
    const between = links.all.filter(({ head, dependent }) => sideOf[head] >= 0 && sideOf[head] < sideOf[dependent]);
    const marked = isMarked(setting, tie);
    const right = between.filter(({ spelling }) => accepts(tie, spelling, marked));
    if (right.length > 0) return repoint(tie, right[0]) ?? verdictOn(right, true);
    const roots = tie.parts.map(rootOf);
    const nested = between.filter(isNested);
    // Without a coordinator, a “member” that is a participant or an argument is likelier a fault of the tree.
    const couldBeMembers = ({ head, dependent, spelling }: Link): boolean =>
      marked || (isStatement(head) && isStatement(dependent) && !isNumbered(spelling));
    const wrong =
      nested.find(({ connective }) => connective !== undefined) ??
      nested.find((link) => roots.includes(link.head) && roots.includes(link.dependent) && couldBeMembers(link));
    return wrong ? respell(tie, wrong) : nested.length > 0 ? verdictOn(nested.slice(0, 1), false) : unlinked;
  }

  return (tie) => (tie.coordinates ? coordination(tie) : subordination(tie));
}
