<script lang="ts">
  import Page from '../team/Page.svelte';
  import { followContents } from './contents.svelte.ts';
  import { dateOf } from './date.ts';
  import PartTable from './PartTable.svelte';
  import { bringBack } from './removal.svelte.ts';

  const pageSize = 200;
  const kinds = { import: 'Import', layer: 'Layer', items: 'Excluded' };
  const contents = followContents();
  let most = $state(pageSize);
</script>

{#if contents.fault}
  <p class="empty danger" role="alert">{contents.fault}</p>
{:else if contents.value?.removed.length === 0}
  <p class="empty">Nothing has been removed. Imports, layers and items that you remove wait here to be restored.</p>
{:else if contents.value}
  {const { removed } = $derived(contents.value)}
  <Page>
    <section>
      <PartTable
        label="Removed"
        columns={['Name', 'What', 'By', 'When', 'Reason and text']}
        cells={() =>
          removed.map(({ name, kind, by = '', time = '', reason, text }) => [
            name,
            kinds[kind],
            by,
            time,
            [reason, text && `“${text}”`].filter(Boolean).join(' '),
          ])}
      >
        {#each removed.slice(0, most) as { part, kind, name, text, reason, by, time } (JSON.stringify(part))}
          <tr>
            <td title={name}>{name}</td>
            <td>{kinds[kind]}</td>
            <td>{by ?? '–'}</td>
            <td class="muted">{dateOf(time)}</td>
            <td class="wide" title={reason}>{reason ?? ''} <span class="muted">{text ? `“${text}”` : ''}</span></td>
            <td><button aria-label="Restore {name}" onclick={() => bringBack(part)}>Restore</button></td>
          </tr>
        {/each}
      </PartTable>
      {#if most < removed.length}<button onclick={() => (most += pageSize)}>Show more</button>{/if}
    </section>
  </Page>
{/if}
