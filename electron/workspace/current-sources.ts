import { type CurrentSources, currentSources } from '../../core/project/sources.ts';
import type { Project } from './project.ts';

/** An item's parses and records, as far as they hold for its text as it stands. */
export function sourcesOf({ items, sources }: Project, id: string): CurrentSources {
  const head = items.named(id);
  const given = sources.of(id);
  const [first, ...later] = items.outlines(id);
  if (head?.cut && given.analyses.length === 0) {
    // A parse is not split or joined with its sentence.
    const relatives = items.family(head).filter(({ cut }) => cut === 'replaced');
    const outdated = relatives.flatMap((other) => sources.analyses(other.id));
    if (outdated.length > 0) return { ...given, outdated };
  }
  const versions = new Set(
    [first, ...later].flatMap((own) => (own && own.version !== head?.version ? own.version : [])),
  );
  // A correction that was taken back leaves the first text, and all that came with it.
  if (versions.size === 0 || first.version === head!.version) return { ...given, outdated: [] };
  const earlier = [...versions].map((version) => items.at(version)!);
  return currentSources(items.get(id)!, earlier, given);
}
