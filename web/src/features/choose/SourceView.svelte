<script lang="ts">
  import type { Snippet } from './code/snippets.ts';
  import CopyButton from '#ui/components/CopyButton.svelte';

  /** `commands` follow those that install it. */
  const { note, files, install, commands }: Snippet & { commands?: string } = $props();

  const shell = $derived([install, commands].filter(Boolean).join('\n'));
</script>

{#snippet listing(name: string, code: string, copied: string)}
  <div class="row apart">
    <h3>{name}</h3>
    <CopyButton text={code}>Copy {copied}</CopyButton>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <pre role="group" aria-label={name} tabindex="0">{code}</pre>
{/snippet}

<p class="prose">{note}</p>
{#each files as { name, code } (name)}{@render listing(name, code, name.split('/').at(-1)!)}{/each}
{#if shell}{@render listing('Commands', shell, 'the commands')}{/if}

<style>
  h3 {
    overflow-wrap: anywhere;
  }

  pre {
    max-height: 26rem;
    overflow: auto;
  }
</style>
