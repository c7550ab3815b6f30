<script lang="ts">
  import type { Document } from '#core/document/blocks.ts';
  import { documentToMarkdown } from '#core/export/markdown.ts';
  import CopyButton from './CopyButton.svelte';

  interface Props {
    /** What the document is about. When it changes, the button stops saying “Copied”. */
    of: unknown;
    compose: () => Promise<Document> | Document;
  }

  const { of, compose }: Props = $props();
</script>

{#key of}
  <CopyButton text={async () => documentToMarkdown(await compose())}>Copy as Markdown</CopyButton>
{/key}
