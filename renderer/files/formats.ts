import type { Result } from '../../core/api/contract.ts';
import type { Choice } from '../../core/formats/format.ts';
import { writtenLayouts } from '../../core/formats/text-layout.ts';

/** The choices that bear on some formats: their own, and the conversions if they hold discourse trees. */
export function choicesFor(known: Result<'formats'> | undefined, names: readonly string[]): Choice[] {
  const formats = known?.formats.filter(({ name }) => names.includes(name)) ?? [];
  const conversions = formats.some(({ holds }) => holds.includes('discourse')) ? (known?.conversions ?? []) : [];
  return [
    ...new Map(
      [...formats.flatMap(({ choices }) => choices), ...conversions].map((choice) => [choice.name, choice]),
    ).values(),
  ];
}

/** Those that bear on writing a format. */
export function choicesToWrite(known: Result<'formats'> | undefined, name: string): Choice[] {
  return choicesFor(known, [name])
    .filter(({ onReading }) => !onReading)
    .map((choice) =>
      choice.name === 'lines'
        ? { ...choice, values: Object.keys(writtenLayouts), labels: Object.values(writtenLayouts) }
        : choice,
    );
}
