/** What a document was converted from, kept beside it so that the two can be shown together. */
import type { Analysis } from '../text/item.ts';
import type { Span } from '../text/span.ts';
import type { Constituent } from './constituents.ts';

/** A PDTB-style relation. */
export interface SourceRelation {
  /** Explicit, Implicit, AltLex, EntRel and so on. */
  readonly type: string;
  readonly sense: string;
  readonly connective?: string;
  /** Where an explicit connective stands. */
  readonly anchor: readonly Span[];
  readonly arg1: readonly Span[];
  readonly arg2: readonly Span[];
  readonly file?: string;
  readonly line: number;
  /** Why it became no arc. */
  readonly lost?: string;
}

export interface ConstituentSource {
  readonly style: 'constituents';
  readonly units: readonly string[];
  readonly nodes: readonly Constituent[];
}

export interface RelationSource {
  readonly style: 'relations';
  readonly relationSet: string;
  readonly text: string;
  readonly relations: readonly SourceRelation[];
}

export type SourceAnalysis = ConstituentSource | RelationSource;

/** Written out only if something asks, which a plain conversion does not. */
export function toAnalysis(name: string, source: SourceAnalysis): Analysis {
  return {
    kind: 'discourse',
    name,
    format: source.style,
    get source() {
      return JSON.stringify(source);
    },
  };
}

export function fromAnalysis(analysis: Analysis): SourceAnalysis | undefined {
  if (analysis.kind !== 'discourse') return undefined;
  try {
    const source = JSON.parse(analysis.source) as SourceAnalysis;
    return source.style === analysis.format ? source : undefined;
  } catch {
    return undefined;
  }
}
