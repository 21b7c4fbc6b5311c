<script lang="ts">
  import { parseArgsStringToArgv } from 'string-argv';
  import { untrack } from 'svelte';
  import {
    type OwnParser,
    ownParserSchema,
    parserDefaults,
    parserFormatNames,
    parserFormats,
  } from '../../core/parse/own-parser.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { ownParsers } from './own-parsers.svelte.ts';

  const { parser, onclose }: { parser?: OwnParser; onclose: () => void } = $props();
  const given: OwnParser = untrack(() => parser) ?? { ...parserDefaults, name: '', command: [], format: 'conllu' };
  const quoted = (word: string): string =>
    /^[^\s"']+$/.test(word) ? word : word.includes('"') ? `'${word}'` : `"${word}"`;
  const written = given.command.map(quoted).join(' ');
  const form = $state({ ...given, line: written });
  const command = $derived(form.line === written ? given.command : parseArgsStringToArgv(form.line));
  let fault = $state<string>();

  async function onsubmit(): Promise<void> {
    const { data, error } = ownParserSchema.safeParse({ ...form, command });
    fault = error?.issues[0].message;
    if (data) await ownParsers.save(data, parser?.name).then(onclose, ({ message }: Error) => (fault = message));
  }
</script>

<Dialog title={parser ? `Change ${parser.name}` : 'Add a parser'} width={620} {onsubmit} {onclose}>
  <label class="field">Name<input bind:value={form.name} autocomplete="off" placeholder="spaCy" /></label>
  <label class="field">
    Command
    <input
      bind:value={form.line}
      autocomplete="off"
      spellcheck="false"
      placeholder="/full/path/to/python /full/path/to/parse.py"
    />
  </label>
  <p class="muted">
    It reads a sentence a line from standard input. No shell runs it: give full paths, in quotes if they have spaces.
  </p>
  <label class="field">
    It writes
    <select bind:value={form.format}>
      {#each parserFormatNames as value (value)}
        <option {value}>{parserFormats[value].title}: {parserFormats[value].gives}</option>
      {/each}
    </select>
  </label>
  <div class="three">
    <label class="field">
      It is given
      <select bind:value={form.input}>
        <option value="text">The text as written</option>
        <option value="tokens">Tokens between spaces</option>
      </select>
    </label>
    <label class="field">Sentences a batch<input type="number" min="1" required bind:value={form.batch} /></label>
    <label class="field">Seconds for a batch<input type="number" min="1" required bind:value={form.seconds} /></label>
  </div>
  {#if fault}<p class="danger" role="alert">{fault}</p>{/if}
  {#snippet footer()}
    <button type="button" onclick={onclose}>Cancel</button>
    <button class="primary">Save</button>
  {/snippet}
</Dialog>

<style>
  .three {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-3);
  }

  .three input {
    min-width: 0;
  }
</style>
