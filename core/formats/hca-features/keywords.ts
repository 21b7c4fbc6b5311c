/** The `clause_keyword` field: markers as BIOES tags. */
import type { MarkerRole } from '../../hca/relations.ts';
import type { Marker } from '../../hca/tree.ts';
import { BadInput } from '../format.ts';

const codes: Readonly<Record<MarkerRole, string>> = { coordinator: 'CO', subordinator: 'SUB', antecedent: 'AN' };
const roleByCode = new Map(Object.entries(codes).map(([role, code]) => [code, role as MarkerRole]));

/** Plain BIO tags read as well: a marker ends where its tags do. */
export function readKeywords(tags: readonly string[]): Marker[] {
  const markers: Marker[] = [];
  let open = false;
  tags.forEach((written, at) => {
    const [place, code] = written.trim().toUpperCase().split('-');
    if (place === 'O' && code === undefined) return void (open = false);
    const role = roleByCode.get(code);
    if (!role || !/^[BIES]$/.test(place)) throw new BadInput(`clause_keyword has the unknown tag ${written}`);
    const continues = open && (place === 'I' || place === 'E') && markers.at(-1)!.role === role;
    markers.push({ range: [continues ? markers.pop()!.range[0] : at, at + 1], role });
    open = place === 'B' || place === 'I';
  });
  return markers;
}

export function writeKeywords(markers: readonly Marker[], tokenCount: number): string[] {
  const tags = new Array<string>(tokenCount).fill('O');
  for (const {
    range: [start, end],
    role,
  } of markers) {
    tags.fill(`I-${codes[role]}`, start, end);
    tags[start] = `B-${codes[role]}`;
    tags[end - 1] = `${end - start === 1 ? 'S' : 'E'}-${codes[role]}`;
  }
  return tags;
}
