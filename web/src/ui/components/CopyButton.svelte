<script lang="ts">
  import type { Snippet } from 'svelte';
  import { messageOf } from '#core/input-error.ts';

  interface Props {
    /** A function is for a text that is too much work to make before it is wanted. */
    text: string | (() => Promise<string> | string);
    children: Snippet;
  }

  const { text, children }: Props = $props();

  /** It is forgotten when the text changes. */
  let outcome = $derived.by((): { said: string; uncopied?: string } | null => {
    void text;
    return null;
  });

  async function copy(): Promise<void> {
    let made: string | undefined;
    try {
      made = typeof text === 'string' ? text : await text();
      await navigator.clipboard.writeText(made);
      outcome = { said: 'Copied' };
    } catch (error) {
      const said =
        made === undefined ? messageOf(error) : 'The browser would not copy. Select it here:';
      outcome = { said, uncopied: made };
    }
  }
</script>

<span class="row">
  <button type="button" onclick={copy}>{@render children()}</button>
  <span class="small muted" role="status">
    {outcome?.said}
  </span>
  {#if outcome?.uncopied !== undefined}
    <textarea readonly aria-label="Text to copy" value={outcome.uncopied}></textarea>
  {/if}
</span>

<style>
  .row {
    display: inline-flex;
    column-gap: 0;
  }

  [role='status']:not(:empty) {
    margin-inline: var(--space-1);
  }

  textarea {
    width: 100%;
  }
</style>
