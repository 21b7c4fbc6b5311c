import type { FieldCount } from '../../core/text/metadata.ts';
import { app } from '../app/app.svelte.ts';
import { call } from '../host/workspace.ts';
import { Answer } from '../ui/answer.svelte.ts';

/** The project's fields, kept up to date for the component that calls this. Opening a project does not read them. */
export function followFields(): Answer<FieldCount[]> {
  const counts = new Answer<FieldCount[]>();
  $effect(() => {
    void app.changes;
    void counts.take(call('fieldCounts'));
  });
  return counts;
}
