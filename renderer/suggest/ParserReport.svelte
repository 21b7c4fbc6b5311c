<!-- What a run of an own parser came to, with the command's error output. -->
<script lang="ts">
  import { describeRun, type ParserReport } from '../../core/api/own-parser.ts';
  import DiagnosticList from '../ui/DiagnosticList.svelte';

  const { report }: { report: ParserReport } = $props();
</script>

{#if report.fault}<p class="danger" role="alert">{report.fault}.</p>{/if}
{#if !report.fault || report.parsed > 0}<p role="status">{describeRun(report)}</p>{/if}
<DiagnosticList diagnostics={report.diagnostics} />
{#if report.errorOutput}
  <details open={!!report.fault || report.unanswered > 0}>
    <summary>Its error output</summary>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <pre tabindex="0" {@attach (pre) => void (pre.scrollTop = pre.scrollHeight)}>{report.errorOutput}</pre>
  </details>
{/if}

<style>
  summary {
    cursor: pointer;
  }

  pre {
    max-height: 180px;
    margin: var(--space-1) 0 0;
    padding: var(--space-2);
    overflow-y: auto;
    border: 1px solid var(--border);
    font-size: var(--text-small);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
