<script lang="ts">
  import { untrack } from 'svelte';
  import { fileNameFor } from '#core/format/text.ts';
  import { encodeResult, MAX_NAME_CHARACTERS, tidyName } from './code.ts';
  import { resultLink } from './links.ts';
  import { contentsOf } from './listings.ts';
  import type { ClassResult } from './result.ts';
  import CopyButton from '#ui/components/CopyButton.svelte';
  import Section from '#ui/components/Section.svelte';
  import { download } from '#ui/export/download.ts';

  const { result }: { result: ClassResult } = $props();

  let name = $state(untrack(() => result.name));
  const named = $derived({ ...result, name: tidyName(name) });
  const link = $derived(resultLink(location.href, encodeResult(named)));

  function share(): void {
    // It rejects when the student closes the sheet.
    navigator.share({ url: link }).catch(() => undefined);
  }

  function save(): void {
    const title = `class result ${named.name || result.deviceId.toString(16)}`;
    download(fileNameFor(title, 'txt'), `${link}\n`, 'text/plain');
  }
</script>

<Section
  title="Hand it back"
  lead="Send the link or the file to your lecturer. Nothing is sent for you. Give your name if they are checking who has handed in."
>
  <div class="card columns hand-back">
    <div class="stack">
      <label class="field">
        Name (optional)
        <input bind:value={name} maxlength={MAX_NAME_CHARACTERS} autocomplete="off" />
      </label>
      <label class="field">
        Your result link
        <textarea
          readonly
          rows="5"
          value={link}
          onfocus={({ currentTarget }) => currentTarget.select()}></textarea>
      </label>
      <div class="row">
        {#if 'share' in navigator}<button class="primary" onclick={share}>Share</button>{/if}
        <CopyButton text={link}>Copy link</CopyButton>
        <button onclick={save}>Save as a file</button>
      </div>
    </div>
    <div class="stack tight">
      <h3>All that it contains</h3>
      <dl class="terms small">
        {#each contentsOf(named) as [what, ...lines] (what)}
          <dt class="muted">{what}</dt>
          {#each lines as line (line)}<dd>{line}</dd>{/each}
        {/each}
      </dl>
    </div>
  </div>
</Section>

<style>
  .hand-back {
    gap: var(--space-5);
  }

  textarea {
    word-break: break-all;
  }

  dt {
    max-width: 9rem;
  }

  dd {
    grid-column: 2;
    overflow-wrap: anywhere;
  }
</style>
