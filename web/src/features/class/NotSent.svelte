<!-- For a student who opens their own result link, which sends nothing. -->
<script lang="ts">
  import type { ClassResult } from './result.ts';
  import PageHeader from '#ui/components/PageHeader.svelte';
  import HandBack from './HandBack.svelte';

  const { result, onadopt }: { result: ClassResult; onadopt: () => void } = $props();
</script>

<PageHeader title="Not sent yet">
  This is your own result, and opening its link sends nothing. It counts once you have sent the link
  to your lecturer.
</PageHeader>
<div class="stack">
  <HandBack {result} />
  <p><button class="quiet" onclick={onadopt}>I am the lecturer: add it to my class</button></p>
</div>
