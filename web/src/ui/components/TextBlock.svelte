<!-- The blocks of a Document that are only words. -->
<script lang="ts">
  import type { Leaf } from '#core/document/blocks.ts';
  import type { DataTable, Figure } from '#core/document/model.ts';
  import CopyButton from './CopyButton.svelte';
  import Notice from './Notice.svelte';
  import Term from './Term.svelte';
  import Unbroken from './Unbroken.svelte';

  const { block }: { block: Exclude<Leaf, Figure | DataTable> } = $props();
</script>

{#if typeof block === 'string'}
  <p class="prose"><Unbroken text={block} /></p>
{:else if block.kind === 'aside'}
  <p class="small muted">
    {block.text}
    {#if block.term}<Term help={block.term.help}>{block.term.words}</Term>{/if}
  </p>
{:else if block.kind === 'warning'}
  <Notice tone="warning" lines={block.lines} />
{:else if block.kind === 'list'}
  {#if block.lead}<h3>{block.lead}</h3>{/if}
  <ul class="prose">
    {#each block.items as item, at (at)}<li>{item}</li>{/each}
  </ul>
{:else if block.kind === 'link'}
  <p><a href={block.url} rel="noreferrer">{block.text}</a></p>
{:else if block.kind === 'passage'}
  <p class="prose passage">{block.text}</p>
  <CopyButton text={block.text}>Copy {block.name}</CopyButton>
{:else}
  <div class="row apart">
    <h3>{block.name}</h3>
    <CopyButton text={block.code}>Copy {block.name?.split('/').at(-1)}</CopyButton>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <pre role="group" aria-label={block.name} tabindex="0">{block.code}</pre>
{/if}

<style>
  h3 {
    overflow-wrap: anywhere;
  }

  .passage {
    white-space: pre-line;
  }

  pre {
    max-height: 26rem;
    overflow: auto;
  }
</style>
