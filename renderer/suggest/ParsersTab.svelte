<script lang="ts">
  import { parserJob } from '../../core/api/own-parser.ts';
  import { type OwnParser, parserFormats } from '../../core/parse/own-parser.ts';
  import { app } from '../app/app.svelte.ts';
  import JobProgress from '../ui/JobProgress.svelte';
  import { ownParsers } from './own-parsers.svelte.ts';
  import ParserDialog from './ParserDialog.svelte';
  import ParserReport from './ParserReport.svelte';
  import Sections from './Sections.svelte';

  let editing = $state.raw<{ parser?: OwnParser }>();
  const last = $derived(ownParsers.last?.project === app.project?.id ? ownParsers.last : undefined);

  $effect(() => void ownParsers.refresh());
</script>

<Sections>
  <section>
    <p>
      Use a parser that you have installed, such as spaCy, Stanza or amrlib. Its graphs go to the model’s layer, and its
      parses to the Syntax panel. <span class="muted">
        The command stays on this computer, and is no part of a project.
      </span>
    </p>
    <div class="row">
      <button class={{ primary: ownParsers.all.length === 0 }} onclick={() => (editing = {})}>Add a parser…</button>
    </div>
  </section>
  {#each ownParsers.all as parser (parser.name)}
    {const { name, format, command } = $derived(parser)}
    <section aria-label={name}>
      <div>
        <h2>{name} <span class="muted">gives {parserFormats[format].gives}</span></h2>
        <code class="muted">{command.join(' ')}</code>
      </div>
      <div class="row">
        {#if ownParsers.isRunning(name)}
          <JobProgress title={parserJob(name)} />
        {:else}
          <button class="primary" onclick={() => ownParsers.run(name, {})}>Pre-annotate the project</button>
          <button onclick={() => ownParsers.run(name, { again: true })}>Parse all again</button>
          <span class="spacer"></span>
          <button class="quiet" onclick={() => (editing = { parser })}>Change…</button>
          <button class="quiet" onclick={() => ownParsers.remove(name)}>Remove</button>
        {/if}
      </div>
      {#if last?.name === name}<ParserReport report={last.report} />{/if}
    </section>
  {/each}
</Sections>

{#if editing}<ParserDialog parser={editing.parser} onclose={() => (editing = undefined)} />{/if}

<style>
  h2 span {
    font-weight: normal;
  }

  code {
    font-size: var(--text-small);
    overflow-wrap: anywhere;
  }
</style>
