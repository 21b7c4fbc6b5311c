/** The flags that choose and group items by their fields. */
import { InvalidArgumentError, Option } from 'commander';
import {
  askedFault,
  type Condition,
  type FieldCount,
  fieldName,
  fieldValue,
  noValue,
} from '../../core/text/metadata.ts';
import { UserError } from '../files/faults.ts';

export interface FieldFlags {
  readonly where?: Condition[];
  readonly by?: string;
}

function condition(text: string, earlier: readonly Condition[] = []): Condition[] {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError('Give a field and a value, such as genre=news.');
  return [...earlier, { name: fieldName(name), value: value === noValue ? '' : fieldValue(value) }];
}

export function whereOption(): Option {
  const description = 'only items with this value, or with none after “field=”; may be repeated';
  return new Option('--where <field=value>', description).argParser(condition);
}

export function fieldOption(flag: string, description: string): Option {
  return new Option(`${flag} <field>`, description).argParser(fieldName);
}

/** Refuses a field or a value that no item has, since it is most likely misspelt. */
export function checkFields(counts: () => readonly FieldCount[], { where = [], by }: FieldFlags): void {
  const asked = by === undefined ? where : [...where, { name: by, value: '' }];
  const known = asked.length > 0 ? counts() : [];
  const fault = asked.map(({ name, value }) => askedFault(known, name, value)).find(Boolean);
  if (fault) throw new UserError(fault);
}
