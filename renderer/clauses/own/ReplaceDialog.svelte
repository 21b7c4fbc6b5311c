<!-- Removes a label that trees have, giving them another. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { LabelUse } from '../../../core/api/clause-labels.ts';
  import { sameShape } from '../../../core/hca/label-list.ts';
  import { builtInOf, type Label, labelName, relations, sameLabel } from '../../../core/hca/relations.ts';
  import { counted } from '../../../core/text/count.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { clauseLabels } from '../labels.svelte.ts';

  interface Props {
    label: LabelUse;
    onremove: (heir: Label) => Promise<void>;
    onclose: () => void;
  }
  const { label, onremove, onclose }: Props = $props();
  const heirs = untrack(() =>
    [...relations, ...clauseLabels.list.labels].filter(
      (other) => sameShape(builtInOf(other), label.refines) && !sameLabel(other, label),
    ),
  );
  let heir = $state.raw<Label>(untrack(() => label.refines));
</script>

<Dialog title="Remove {label.name}" {onclose} onsubmit={() => onremove(heir)}>
  <p>It has {counted(label.uses, 'use')}, in {label.layers.join(', ')}.</p>
  <label class="field">
    Put in its place
    <select data-initial bind:value={heir}>
      {#each heirs as other, at (at)}<option value={other}>{labelName(other)}</option>{/each}
    </select>
  </label>
  {#if heir === 'Adverbial' && !clauseLabels.list.bareAdverbial}
    <p class="danger">This project does not accept a bare Adverbial, so these labels will be unfinished.</p>
  {/if}
  {#snippet footer()}
    <span class="muted spacer">One undo takes it all back.</span>
    <button type="button" onclick={onclose}>Cancel</button>
    <button class="primary">Remove</button>
  {/snippet}
</Dialog>
