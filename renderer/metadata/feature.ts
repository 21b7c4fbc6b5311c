import { tick } from 'svelte';
import { fieldsOf } from '../../core/text/metadata.ts';
import { editing } from '../annotate/editing.svelte.ts';
import { panelChoice } from '../annotate/layout.ts';
import type { Feature } from '../app/feature.ts';
import FieldsPanel from './FieldsPanel.svelte';

async function editFields(): Promise<void> {
  panelChoice.value = { ...panelChoice.value, id: 'fields', shown: true };
  await tick();
  document.querySelector<HTMLElement>('#fields .new')?.focus();
}

export const metadataFeature: Feature = {
  commands: [
    {
      id: 'edit-fields',
      title: 'Type in a field, such as a genre',
      group: 'Items',
      keys: ['Shift+f'],
      when: () => editing.active(),
      run: editFields,
    },
  ],
  panels: [
    {
      id: 'fields',
      title: 'Fields',
      applies: ({ item }) => panelChoice.value.id === 'fields' || Object.keys(fieldsOf(item)).length > 0,
      narrow: true,
      component: FieldsPanel,
    },
  ],
};
