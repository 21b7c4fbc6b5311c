<script lang="ts">
  import { untrack } from 'svelte';
  import type { ProjectLabel } from '../../../core/api/clause-labels.ts';
  import { faultOfLabel, labelKeys, sameShape } from '../../../core/hca/label-list.ts';
  import { type OwnLabel, type Relation, sameLabel } from '../../../core/hca/relations.ts';
  import { counted } from '../../../core/text/count.ts';
  import { notify } from '../../app/notices.svelte.ts';
  import { keyLabel } from '../../commands/command.ts';
  import { call } from '../../host/workspace.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { guide } from '../guide.ts';
  import { clauseLabels } from '../labels.svelte.ts';
  import { describeOutcome, kindOf, kinds } from './kinds.ts';

  interface Props {
    /** A label of the project, or one that only trees have. */
    old?: OwnLabel & Partial<ProjectLabel>;
    uses: number;
    onclose: () => void;
  }
  const { old, uses, onclose }: Props = $props();

  const others = $derived(clauseLabels.list.labels.filter((other) => !sameLabel(old, other)));
  const holderOf = (key: string): string | undefined => others.find((other) => other.key === key)?.name;
  const draft = $state(
    untrack(() => ({
      name: old?.name ?? '',
      refines: old?.refines ?? ('Adverbial' as Relation),
      key: old?.versions ? old.key : labelKeys.find((key) => !holderOf(key)),
      definition: old?.definition ?? '',
      example: old?.example ?? '',
    })),
  );
  const label = $derived({ ...draft, name: draft.name.trim().normalize(), example: draft.example.trim() || undefined });
  const kind = $derived(kindOf(draft.refines));
  const fault = $derived(label.name ? faultOfLabel(label, others) : undefined);
  let refusal = $state<string>();
  const complaint = $derived(fault ? `${fault[0].toUpperCase()}${fault.slice(1)}.` : refusal);

  async function onsubmit(): Promise<void> {
    if (!label.name || fault) return;
    try {
      const was = old && { name: old.name, refines: old.refines };
      const outcome = await call('saveClauseLabel', { label, was, seen: old?.versions?.heads });
      notify(`${old?.versions ? 'Saved' : 'Added'} ${label.name}.${describeOutcome(outcome)}`);
      onclose();
    } catch (error) {
      refusal = (error as Error).message;
    }
  }
</script>

<Dialog title={old?.versions ? `Edit ${old.name}` : 'Add a label'} width={560} {onclose} {onsubmit}>
  <div class="pairs" oninput={() => (refusal = undefined)}>
    <label class="field">
      Name<input maxlength="200" placeholder="Such as Circumstance" bind:value={draft.name} />
    </label>
    <label class="field">
      Key
      <select bind:value={draft.key}>
        <option value={undefined}>None</option>
        {#each labelKeys as key (key)}
          {const holder = $derived(holderOf(key))}
          <option value={key} disabled={!!holder}>{keyLabel(key)}{holder ? ` (${holder})` : ''}</option>
        {/each}
      </select>
    </label>
    <label class="field">
      Kind
      <select bind:value={() => kind, (chosen) => (draft.refines = kinds[chosen][0])}>
        {#each Object.entries(kinds) as [name, [first]] (name)}
          <option disabled={uses > 0 && !sameShape(old!.refines, first)}>{name}</option>
        {/each}
      </select>
    </label>
    <label class="field">
      Refines
      <select bind:value={draft.refines}>
        {#each kinds[kind] as relation (relation)}
          <option value={relation}>
            {relation === 'Adverbial' ? 'Adverbial, of none of the nine kinds' : relation}
          </option>
        {/each}
      </select>
    </label>
  </div>
  <p class="muted note">Formats and rules that know only the built-in labels take it for {draft.refines}.</p>
  <label class="field">Definition<textarea rows="2" maxlength="1000" bind:value={draft.definition}></textarea></label>
  <label class="field">
    Example, with the clause in brackets
    <input maxlength="500" placeholder={guide[draft.refines].example.replaceAll('*', '')} bind:value={draft.example} />
  </label>
  {#if complaint}
    <p class="danger note" role="alert">{complaint}</p>
  {:else}
    <p class="muted note">
      {#if uses > 0 && !sameLabel(old, label)}
        This changes {counted(uses, 'label')} in the trees. One undo takes it all back.
      {/if}
    </p>
  {/if}
  {#snippet footer()}
    <button type="button" onclick={onclose}>Cancel</button>
    <button class="primary" disabled={!label.name || !!fault}>{old?.versions ? 'Save' : 'Add'}</button>
  {/snippet}
</Dialog>

<style>
  .pairs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
  }

  textarea {
    padding-block: var(--space-1);
    resize: vertical;
  }

  .note {
    min-height: 1lh;
    font-size: var(--text-small);
  }
</style>
