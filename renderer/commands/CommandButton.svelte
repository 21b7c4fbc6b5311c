<!-- A button for a row of the command table: its key is shown, and it is disabled where the command does not apply. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { keyLabel } from './command.ts';
  import { applies, commandNamed, run } from './table.ts';

  interface Props {
    id: string;
    /** Shorter than the command's title. */
    label?: string;
    /** Shown in place of the label and key. */
    icon?: Component<{ size?: number }>;
    primary?: boolean;
    /** For a button that stands alone on a page, and not in a bar. */
    outlined?: boolean;
    pressed?: boolean;
  }
  const { id, label, icon: Icon, primary = false, outlined = false, pressed }: Props = $props();
  const command = $derived(commandNamed(id));
  const keys = $derived(command.keys && keyLabel(command.keys[0]));
</script>

<button
  class={{ primary, quiet: !primary && !outlined }}
  title={keys ? `${command.title} (${keys})` : command.title}
  aria-label={Icon && command.title}
  aria-pressed={pressed}
  disabled={!applies(command)}
  data-command={id}
  data-repeats={command.repeats}
  onclick={() => run(command)}
>
  {#if Icon}<Icon size={16} />{:else}{label ?? command.title}{#if keys}<kbd>{keys}</kbd>{/if}{/if}
</button>
