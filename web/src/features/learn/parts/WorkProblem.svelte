<script lang="ts">
  import Notice from '#ui/components/Notice.svelte';
  import { course } from '../work.svelte.ts';
</script>

{#if course.problem}
  <Notice tone="warning" title="Your work will not survive a reload" lines={[course.problem]} />
{/if}
