<!-- Under the layer tabs: why the open item is to be excluded, and what goes with it. -->
<script lang="ts">
  import { longestReason } from '../../core/api/corpus.ts';
  import { describeEffect } from '../../core/project/removal-effect.ts';
  import { session } from '../annotate/session.svelte.ts';
  import { fieldKeys } from '../commands/field.ts';
  import { exclusion } from './exclusion.svelte.ts';

  const item = $derived(session.view?.item.id);
  const { value: found, fault } = $derived(exclusion.effect);
  const affected = $derived(found && describeEffect({ ...found, items: 0 }).join(', '));

  $effect(() => {
    void item;
    return () => exclusion.cancel();
  });
</script>

{#if exclusion.item !== undefined}
  <label>
    <span role="status">{fault ?? `Exclude ${exclusion.item}${affected ? `, with ${affected}` : ''}?`}</span>
    <input
      aria-label="Reason"
      readonly={!!fault}
      placeholder={fault ? 'Esc closes this.' : 'Why? Enter excludes the item, Esc cancels.'}
      maxlength={longestReason}
      onkeydown={fieldKeys({ Enter: ({ value }) => exclusion.make(value), Escape: () => exclusion.cancel() })}
      {@attach (input) => input.focus()}
    />
  </label>
{/if}

<style>
  label {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border-bottom: 1px solid var(--border);
    background: var(--tint-1);
    overflow-wrap: anywhere;
  }
</style>
