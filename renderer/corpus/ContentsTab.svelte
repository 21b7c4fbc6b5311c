<script lang="ts">
  import type { LayerRow } from '../../core/api/corpus.ts';
  import type { LayerKind } from '../../core/project/layer.ts';
  import { describeTrees } from '../../core/project/removal-effect.ts';
  import { counted } from '../../core/text/count.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import Page from '../team/Page.svelte';
  import { followContents } from './contents.svelte.ts';
  import { dateOf } from './date.ts';
  import PartTable from './PartTable.svelte';
  import { removal } from './removal.svelte.ts';
  import RenameDialog from './RenameDialog.svelte';

  const contents = followContents();
  let most = $state(12);
  let renaming = $state.raw<LayerRow>();

  const kinds: Record<LayerKind, string> = {
    gold: 'Gold',
    imported: 'Imported',
    model: 'A model’s suggestions',
    silver: 'Made by rule from parses',
    person: 'A person’s',
  };
  const number = (count: number): string => (count === 0 ? '–' : count.toLocaleString('en'));
</script>

{#if contents.fault}
  <p class="empty danger" role="alert">{contents.fault}</p>
{:else if contents.value}
  {const { imports, unrecorded, layers, restriction } = $derived(contents.value)}
  <Page>
    <section>
      <h2>Imports</h2>
      {#if restriction}<p class="muted" role="note">{restriction}</p>{/if}
      {#if imports.length > 0}
        <PartTable
          label="Imports"
          columns={['File or folder', 'Format', 'When', 'Items', 'Joined', 'Annotation']}
          numbers={['Items', 'Joined']}
          cells={() =>
            imports.map((row) => [
              row.name,
              row.updates ? 'update' : (row.format ?? ''),
              row.time,
              row.added,
              row.joined,
              row.layers.map((counts) => `${describeTrees(counts)} in ${counts.layer}`).join('; '),
            ])}
        >
          {#each imports.slice(-most) as row (row.id)}
            <tr>
              <td title={row.name}>{row.name}</td>
              <td>{row.updates ? 'update' : row.format}</td>
              <td class="muted">{dateOf(row.time)}</td>
              <td class="number">{number(row.added)}</td>
              <td class="number">{number(row.joined)}</td>
              <td class="wide wrapped">
                {#each row.layers as counts (counts.layer)}<div>
                    {describeTrees(counts)} in {counts.layer}
                  </div>{:else}–{/each}
              </td>
              <td>
                {#if row.removable}
                  <button aria-label="Take back {row.name}" onclick={() => removal.begin({ import: row.id })}>
                    Take back…
                  </button>
                {/if}
              </td>
            </tr>
          {/each}
        </PartTable>
        {#if most < imports.length}<button onclick={() => (most *= 4)}>Show earlier imports</button>{/if}
      {:else if unrecorded === 0}
        <p class="muted">Nothing has been imported.</p>
        <CommandButton id="import" primary />
      {/if}
      {#if unrecorded > 0}
        <p class="muted">
          {counted(unrecorded, 'item')} came with no record of an import: in a work package, or through an earlier version
          of Clauseworks.{restriction ? '' : ' Exclude those by document or one by one.'}
        </p>
      {/if}
    </section>

    <section>
      <h2>Layers</h2>
      {#if layers.length > 0}
        <PartTable
          label="Layers"
          columns={['Layer', 'Trees', 'Accepted', 'Graphs', 'Source']}
          numbers={['Trees', 'Accepted', 'Graphs']}
          cells={() => layers.map(({ name, trees, done, graphs, kind }) => [name, trees, done, graphs, kinds[kind]])}
        >
          {#each layers as layer (layer.name)}
            <tr>
              <td title={layer.name}>{layer.name}</td>
              <td class="number">{number(layer.trees)}</td>
              <td class="number">{number(layer.done)}</td>
              <td class="number">{number(layer.graphs)}</td>
              <td class="wide wrapped">
                {kinds[layer.kind]}
                {#if layer.conflict}
                  <span class="danger">
                    Copies of the project changed it differently. Rename or remove it to settle.
                  </span>
                {/if}
              </td>
              <td>
                {#if layer.removable}
                  <button aria-label="Rename {layer.name}" onclick={() => (renaming = layer)}>Rename…</button>
                  <button aria-label="Remove {layer.name}" onclick={() => removal.begin({ layer: layer.name })}>
                    Remove…
                  </button>
                {/if}
              </td>
            </tr>
          {/each}
        </PartTable>
      {:else}
        <p class="muted">There are no trees or graphs yet. Your first tree makes a layer of your name.</p>
      {/if}
    </section>
  </Page>
{/if}
{#if renaming}<RenameDialog layer={renaming} onclose={() => (renaming = undefined)} />{/if}

<style>
  .wrapped {
    white-space: normal;
  }
</style>
