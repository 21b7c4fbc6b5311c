<!-- Markdown drawn from its tokens. HTML stays text, and neither a link nor a picture leads anywhere. -->
<script lang="ts">
  import { lexer, type MarkedToken, type Token } from 'marked';

  const { text }: { text: string } = $props();
  const wrappers: Partial<Record<string, string>> = {
    paragraph: 'p',
    blockquote: 'blockquote',
    strong: 'strong',
    em: 'em',
    del: 'del',
  };
</script>

{#snippet draw(tokens: readonly Token[])}
  {#each tokens as MarkedToken[] as token, at (at)}
    {#if token.type === 'heading'}
      <svelte:element this={token.depth === 1 ? 'h2' : 'h3'}>{@render draw(token.tokens)}</svelte:element>
    {:else if token.type === 'list'}
      <svelte:element this={token.ordered ? 'ol' : 'ul'} start={token.start === '' ? undefined : token.start}>
        {#each token.items as item, place (place)}<li>{@render draw(item.tokens)}</li>{/each}
      </svelte:element>
    {:else if token.type === 'table'}
      <table>
        <thead>
          <tr>
            {#each token.header as cell, column (column)}<th>{@render draw(cell.tokens)}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each token.rows as cells, row (row)}
            <tr>
              {#each cells as cell, column (column)}<td>{@render draw(cell.tokens)}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {:else if token.type === 'code'}
      <pre>{token.text}</pre>
    {:else if token.type === 'codespan'}
      <code>{token.text}</code>
    {:else if token.type === 'link' || token.type === 'image'}
      {@render draw(token.tokens)}{#if !token.href.endsWith(token.text) || !token.text}<span class="muted">
          {` (${token.href})`}
        </span>{/if}
    {:else if token.type === 'escape'}
      {token.text}
    {:else if token.type === 'hr'}
      <hr />
    {:else if token.type === 'br'}
      <br />
    {:else if 'tokens' in token && token.tokens}
      {#if wrappers[token.type]}
        <svelte:element this={wrappers[token.type]}>{@render draw(token.tokens)}</svelte:element>
      {:else}
        {@render draw(token.tokens)}
      {/if}
    {:else if token.type === 'def' || (token.type === 'html' && token.block)}
      <p>{token.raw.trim()}</p>
    {:else if token.type !== 'space'}
      {token.raw}
    {/if}
  {/each}
{/snippet}

<div>{@render draw(lexer(text))}</div>

<style>
  div,
  blockquote {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }

  p,
  li,
  pre {
    white-space: pre-wrap;
  }

  h3 {
    margin: 0;
    font-size: inherit;
    font-weight: 600;
  }

  ul,
  ol {
    margin: 0;
    padding-left: var(--space-5);
  }

  blockquote,
  pre {
    margin: 0;
    padding-left: var(--space-3);
    border-left: 3px solid var(--border);
  }

  hr {
    width: 100%;
    border: 0;
    border-top: 1px solid var(--border);
  }
</style>
