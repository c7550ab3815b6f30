<!-- Whose work this is, and whether it is safe, on every page that shows it. -->
<script lang="ts">
  import { startedLabs, student, workOn } from './desk.svelte.ts';

  /** Where the name is given and the work is saved, unless that is on this page. */
  const { href }: { href?: string } = $props();

  const { name } = $derived(student.value);
  const isUnsaved = $derived(startedLabs().some((lab) => !workOn(lab).value.isInFile));
</script>

<p class="small muted prose">
  {#if name}You are working as <strong>{name}</strong>.{:else}Your work has no name on it yet.{/if}
  {#if isUnsaved}
    Some of it is in no saved file. A browser can delete what it stores, and Safari does after a
    week away from this site.
  {/if}
  {#if href}<a {href}>Save it to a file, or change the name</a>.{/if}
</p>
