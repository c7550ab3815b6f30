<!-- One paragraph of Markdown from a lesson or a lab: code, emphasis and links. -->
<script lang="ts">
  import { Lexer, type MarkedToken, type Token } from 'marked';

  const { text }: { text: string } = $props();
</script>

<!-- prettier-ignore -->
{#snippet inline(tokens: Token[])}
  {#each tokens as MarkedToken[] as token (token)}
    {#if token.type === 'codespan'}<code>{token.text}</code>
    {:else if token.type === 'em'}<em>{@render inline(token.tokens)}</em>
    {:else if token.type === 'strong'}<strong>{@render inline(token.tokens)}</strong>
    {:else if token.type === 'link'}<a href={token.href} rel="noreferrer">{@render inline(token.tokens)}</a>
    {:else}{token.type === 'escape' ? token.text : token.raw}{/if}
  {/each}
{/snippet}

{@render inline(Lexer.lexInline(text, { gfm: false }))}
