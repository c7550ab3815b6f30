<!-- A part of the page that is a download of its own, fetched when it is first shown. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import LoadFailure from './LoadFailure.svelte';

  const { part, props }: { part: Promise<{ default: Component<Props> }>; props: Props } = $props();
</script>

{#await part}
  <p class="muted" role="status">Loading…</p>
{:then { default: Part }}
  <Part {...props} />
{:catch error}
  <LoadFailure {error} />
{/await}
