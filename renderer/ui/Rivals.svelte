<!-- Versions of something shared that were made apart, of which a person keeps one. -->
<script lang="ts" generics="T">
  import type { Rival } from '../../core/api/versions.ts';

  interface Props {
    /** As in “this set”. */
    subject: string;
    rivals: readonly Rival<T>[];
    describe(value: T): string;
    onkeep(rival: Rival<T>): unknown;
  }
  const { subject, rivals, describe, onkeep }: Props = $props();
</script>

{#if rivals.length > 0}
  <div role="alert">
    <strong>There are {rivals.length} versions of {subject}. Keep one.</strong>
    {#each rivals as rival, at (at)}
      <div class="row">
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long version scrolls) -->
        <p class="spacer" tabindex="0">
          <span class="muted">From {rival.source}:</span>
          {rival.value === undefined ? 'removed' : describe(rival.value)}
        </p>
        <button type="button" aria-label="Keep the version from {rival.source}" onclick={() => onkeep(rival)}>
          Keep
        </button>
      </div>
    {/each}
  </div>
{/if}

<style>
  [role='alert'] {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--caution);
    border-radius: var(--radius);
  }

  p {
    max-height: 8em;
    overflow-y: auto;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
