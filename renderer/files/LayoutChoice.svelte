<!-- How plain text is laid out: each layout with what it gives, and the one that fits the file. -->
<script lang="ts">
  import { layouts, type Proposal } from '../../core/formats/text-layout.ts';

  interface Props {
    readonly proposal?: Proposal;
    readonly value: string;
    readonly onchange: (layout: string) => void;
  }

  const { proposal, value, onchange }: Props = $props();
</script>

<fieldset>
  <legend class="muted">
    How the text is laid out{#if proposal}. Proposed: “{layouts[proposal.layout].label}”, since {proposal.reason}.{/if}
  </legend>
  {#each Object.entries(layouts) as [layout, { label, gives }] (layout)}
    <label>
      <input type="radio" name="layout" value={layout} checked={layout === value} onchange={() => onchange(layout)} />
      <span>{label}<small class="muted">{gives}</small></span>
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-auto-flow: column;
    grid-template: repeat(2, auto) / repeat(3, 1fr);
    gap: var(--space-1);
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 var(--space-1);
  }

  legend,
  small {
    font-size: var(--text-small);
  }

  label {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    cursor: pointer;
  }

  label:has(:checked) {
    background: var(--chosen);
  }

  input {
    margin: 0;
    translate: 0 2px;
  }

  small {
    display: block;
  }
</style>
