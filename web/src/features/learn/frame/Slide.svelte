<!-- A part of a class that is no lesson: its opening and close, a lab, or a plan for everyone to run. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { attempt } from '#core/input-error.ts';
  import Notice from '#ui/components/Notice.svelte';
  import PageHeader from '#ui/components/PageHeader.svelte';
  import { hrefFor } from '#ui/router.svelte.ts';
  import { collection } from '#features/class/collection.svelte.ts';
  import FollowAlong from './FollowAlong.svelte';
  import { hrefTo, slidePlace } from './places.ts';
  import Stage from './Stage.svelte';

  const { query }: { query: URLSearchParams } = $props();

  const { value: place, problem } = $derived(attempt(() => slidePlace(query)));

  $effect(() => {
    if (place?.segment.lesson) location.replace(hrefTo(place));
  });

  // Projecting a plan hands it out, so the result links that come back are for this one.
  $effect(() => {
    const planId = place?.projector && place.segment.planId;
    if (planId) untrack(() => collection.settings.update({ planId }));
  });
</script>

{#if !place}
  <PageHeader
    title="This class cannot be opened"
    back={{ href: hrefFor('learn'), label: 'All lessons' }}
  />
  <Notice tone="error">{problem ?? 'Its link holds no lessons.'}</Notice>
{:else if !place.segment.lesson}
  {const { text, page, planId } = $derived(place.segment)}
  <Stage {place}>
    <FollowAlong {place}>
      <p class="finding">{text}</p>
      {#if planId && place.projector}
        <p>
          <a class="button" href={hrefFor('class', { plan: planId })} target="_blank">
            Collect the results, in a new tab
          </a>
        </p>
      {:else if page}
        <p><a class="button" href={hrefFor(page)}>Open the {planId ? 'plan' : 'lab'}</a></p>
      {/if}
    </FollowAlong>
  </Stage>
{/if}
