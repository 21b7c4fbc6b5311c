<!-- A button for each own parser that gives a kind of graph. It parses the open sentence. -->
<script lang="ts">
  import { parserJob, type ParserReport as Report } from '../../core/api/own-parser.ts';
  import type { GraphKind } from '../../core/graph/graph.ts';
  import { parserFormats } from '../../core/parse/own-parser.ts';
  import Dialog from '../ui/Dialog.svelte';
  import JobProgress from '../ui/JobProgress.svelte';
  import { ownParsers } from './own-parsers.svelte.ts';
  import ParserReport from './ParserReport.svelte';

  const { kind }: { kind: GraphKind } = $props();
  const offered = $derived(
    ownParsers.all.filter(({ format }) => parserFormats[format].kinds.some((own) => own === kind)),
  );
  let failed = $state.raw<{ name: string; report: Report }>();

  async function parse(name: string): Promise<void> {
    const report = await ownParsers.parseOpenSentence(name);
    if (report && report.parsed === 0 && !report.cancelled) failed = { name, report };
  }

  $effect(() => void ownParsers.refresh());
</script>

{#each offered as { name } (name)}
  {#if ownParsers.isRunning(name)}
    <span class="row"><JobProgress title={parserJob(name)} /></span>
  {:else}
    <button onclick={() => parse(name)}>Parse with {name}</button>
  {/if}
{/each}

{#if failed}
  {const close = (): void => (failed = undefined)}
  <div class="plain">
    <Dialog title="{failed.name} did not parse this sentence" width={620} onsubmit={close} onclose={close}>
      <ParserReport report={failed.report} />
      {#snippet footer()}<button class="primary">Close</button>{/snippet}
    </Dialog>
  </div>
{/if}

<style>
  /* The empty pane around the button is centred and muted. */
  .plain {
    display: contents;
    color: var(--ink);
    text-align: start;
  }
</style>
