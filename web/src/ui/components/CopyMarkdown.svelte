<script lang="ts">
  import type { Parts } from '#core/document/blocks.ts';
  import { documentToMarkdown } from '#core/export/markdown.ts';
  import CopyButton from './CopyButton.svelte';

  const { document }: { document: Parts } = $props();
</script>

<!-- For another document, the button stops saying “Copied”. -->
{#key document}
  <CopyButton text={() => documentToMarkdown(document)}>Copy as Markdown</CopyButton>
{/key}
