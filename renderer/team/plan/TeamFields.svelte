<!-- People to give items to: those in the plan, and new ones. -->
<script lang="ts">
  import Checklist from '../Checklist.svelte';

  interface Props {
    names: readonly string[];
    chosen: string[];
    /** New names, as typed. */
    others: string;
  }
  let { names, chosen = $bindable(), others = $bindable() }: Props = $props();
</script>

{#if names.length > 0}<Checklist legend="Give to" {names} bind:chosen />{/if}
<label class="field">
  {names.length > 0 ? 'And to new annotators' : 'Annotators'}
  <input placeholder="Names, parted by commas" bind:value={others} />
</label>
