/** The layout that the import dialog proposes for plain text. */
import type { Input } from '../../../core/api/files.ts';
import { attempt } from '../../../core/formats/format.ts';
import { formatOf } from '../../../core/formats/table.ts';
import { type Proposal, proposeLayout } from '../../../core/formats/text-layout.ts';
import { limits } from '../../../core/limits.ts';
import { groupBy } from '../../../core/team/group.ts';
import { filesAt, fileSource } from '../../files/source.ts';

const sampledFiles = 20;

function isLongerThanDocument(lines: Iterable<string>): boolean {
  let length = 0;
  for (const line of lines) if ((length += line.length + 1) > limits.documentCharacters) return true;
  return false;
}

/** What fits most of the first files; undefined if none is plain text that can be read. */
export function proposalFor({ paths, format, encoding }: Input): Proposal | undefined {
  const files = paths.flatMap((path) => filesAt(path)).slice(0, sampledFiles);
  const propose = (file: string): Proposal | undefined => {
    const source = fileSource(file, encoding);
    if ((format ?? formatOf(source).name) !== 'text') return undefined;
    const proposal = proposeLayout(source);
    const tooLong = proposal.layout === 'running' && isLongerThanDocument(source.lines());
    return tooLong ? { layout: 'paragraphs', reason: 'the text is too long for one document' } : proposal;
  };
  const proposals = files.flatMap(
    (file) =>
      attempt(
        () => {},
        undefined,
        () => propose(file),
      ) ?? [],
  );
  const [most] = [...groupBy(proposals, ({ layout }) => layout).values()].sort((a, b) => b.length - a.length);
  if (!most || most.length === proposals.length) return most?.[0];
  return { ...most[0], reason: `${most[0].reason} in ${most.length} of ${proposals.length} files` };
}
