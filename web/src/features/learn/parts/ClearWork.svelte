<script lang="ts">
  import Question from '#ui/components/Question.svelte';
  import { course } from '../work.svelte.ts';

  let isAsking = $state(false);
</script>

<button aria-expanded={isAsking} onclick={() => (isAsking = !isAsking)}>Clear my work</button>
{#if isAsking}
  <div>
    <Question
      title="Delete your answers and your work on every lesson from this browser?"
      yes="Delete them"
      no="Keep them"
      onyes={() => course.clear()}
      onclose={() => (isAsking = false)}
    />
  </div>
{/if}

<style>
  div {
    width: 100%;
  }
</style>
