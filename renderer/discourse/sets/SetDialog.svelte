<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { unifiedSet } from '../../../core/discourse/relations/schemes.ts';
  import { builtInSets } from '../../../core/discourse/relations/sets.ts';
  import { counted } from '../../../core/text/count.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { Drafts } from './drafts.svelte.ts';
  import { relationSets } from './sets.svelte.ts';

  const drafts = new Drafts();
  let name = $state(drafts.all.find((other) => other.name === relationSets.editing)?.name ?? drafts.all[0].name);
  let fault = $state<string>();
  let table = $state<HTMLElement>();
  const draft = $derived(drafts.all.find((other) => other.name === name)!);
  const saved = $derived(relationSets.named(name));
  const uses = $derived(new Map(saved.uses));
  const unmapped = $derived(draft.relations.filter(({ label, unified }) => label && !unified).length);
  const hasArguments = $derived(name === 'pdtb' || name === 'hit-cdtb');
  const onclose = (): void => (relationSets.editing = undefined);
  const onsubmit = (): Promise<unknown> => drafts.save().then(onclose, (error: Error) => (fault = error.message));

  async function add(): Promise<void> {
    draft.relations.push({ label: '' });
    await tick();
    table?.querySelector<HTMLElement>('tbody tr:last-child input')?.focus();
  }
</script>

<Dialog title="Relation sets" width={920} {onclose} {onsubmit}>
  <div class="row">
    <select aria-label="Set" bind:value={name} data-initial>
      {#each drafts.all as other (other.name)}<option value={other.name}>{other.title}</option>{/each}
    </select>
    <input aria-label="Title" bind:value={draft.title} required />
    <button type="button" onclick={() => (name = drafts.copy(draft))}>Copy</button>
    <span class="spacer"></span>
    {#if saved.own}
      <label class="row">
        <input type="checkbox" bind:checked={draft.dropped} />
        {builtInSets.some((set) => set.name === name) ? 'Go back to the built-in set' : 'Delete this set'}
      </label>
    {/if}
  </div>
  <div class="table" bind:this={table} inert={draft.dropped}>
    {#if draft.relations.length > 0}
      <table>
        <thead>
          <tr>
            <th>Label</th><th>Arcs</th><th>Unified</th>
            {#if hasArguments}<th>Head</th>{/if}
            <th class="wide">Guideline</th><td></td>
          </tr>
        </thead>
        <tbody>
          {#each draft.relations as relation, at (relation)}
            <tr>
              <td><input aria-label="Label" bind:value={relation.label} size={hasArguments ? 36 : 22} /></td>
              <td class="muted">{uses.get(relation.label)}</td>
              <td>
                <select
                  aria-label="Unified label of {relation.label}"
                  class={{ danger: !relation.unified }}
                  bind:value={relation.unified}
                >
                  <option value={undefined}>unmapped</option>
                  {#each unifiedSet.relations as { label } (label)}<option>{label}</option>{/each}
                </select>
              </td>
              {#if hasArguments}
                <td>
                  <select
                    aria-label="Head of {relation.label}"
                    bind:value={() => relation.head ?? 'arg1', (head) => (relation.head = head)}
                  >
                    <option value="arg1">Arg1</option><option value="arg2">Arg2</option>
                  </select>
                </td>
              {/if}
              <td><input class="wide" aria-label="Guideline" bind:value={relation.description} /></td>
              <td>
                <button
                  type="button"
                  class="quiet"
                  aria-label="Remove {relation.label}"
                  onclick={() => draft.relations.splice(at, 1)}
                >
                  <X size={14} />
                </button>
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    {:else}
      <p class="empty">
        This set takes its labels from the files that you import. Map them here afterwards, or add some now.
      </p>
    {/if}
  </div>
  {#snippet footer()}
    <button type="button" onclick={add}>Add a label</button>
    <p class={['spacer', fault ? 'danger' : 'muted']}>
      {fault ??
        `${counted(draft.relations.length, 'label')}${unmapped > 0 ? `, ${unmapped} unmapped` : ''}. Trees keep the labels that they have.`}
    </p>
    <button type="button" onclick={onclose}>Cancel</button>
    <button class="primary">Save</button>
  {/snippet}
</Dialog>

<style>
  .table {
    display: grid;
    align-items: start;
    height: min(420px, 56vh);
    overflow-y: auto;
  }

  .table[inert] {
    opacity: 0.4;
  }

  th {
    position: sticky;
    top: 0;
    background: var(--surface);
  }

  td {
    padding: 2px;
    border: 0;
    text-align: center;
  }

  .wide {
    width: 100%;
  }
</style>
