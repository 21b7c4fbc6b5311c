import type { Entry, Report } from '../formats/format.ts';
import type { Trees } from './tasks.ts';

/** The layers that importing a record fills by rule, with trees over the record's own tokens. */
export function derivedLayers(entry: Entry, report: Report): { layer: string; trees: Partial<Trees> }[] {
  void [entry, report];
  return [];
}
