<script lang="ts">
  import { untrack, type Component } from 'svelte';
  import type { Ciphers, ViewProps } from '../ciphers.ts';
  import type { Cost } from '../cost.ts';
  import { stepsOf, type Lesson } from '../lesson.ts';
  import Prose from '#ui/components/Prose.svelte';
  import MeasuredCost from '../parts/MeasuredCost.svelte';
  import WorkProblem from '../parts/WorkProblem.svelte';
  import { recordVisit } from '../progress.ts';
  import Checks from './Checks.svelte';
  import Explanation from './Explanation.svelte';
  import Further from './Further.svelte';
  import { placeIn } from './places.ts';
  import Prediction from './Prediction.svelte';
  import Stage from './Stage.svelte';

  interface Props {
    View: Component<ViewProps>;
    cost: Cost;
    ciphers: Ciphers;
    lesson: Lesson;
    query: URLSearchParams;
  }

  const { lesson, query, View, cost, ciphers }: Props = $props();

  const place = $derived(placeIn(lesson, query));
  const step = $derived(stepsOf(lesson)[place.at]!.id);
  const activity = $derived(lesson.activities.find(({ id }) => id === step));

  $effect(() => {
    const shown = step;
    untrack(() => recordVisit(lesson, shown));
  });
</script>

{#snippet paragraphs(texts: string[])}
  {#each texts as text (text)}<p class="prose"><Prose {text} /></p>{/each}
{/snippet}

<Stage {place}>
  {#if step === 'predict'}
    <Prediction {lesson} {place} />
  {:else if step === 'why'}
    <Explanation {lesson} />
  {:else if step === 'measure'}
    {@render paragraphs(lesson.costLead)}
    <MeasuredCost name={lesson.id} {cost} />
  {:else if step === 'check'}
    <Checks {lesson} />
  {:else if step === 'further'}
    <Further {lesson} />
  {:else if activity}
    {@render paragraphs(activity.before)}
    <View {step} {ciphers} />
    {@render paragraphs(activity.after)}
  {/if}
  <WorkProblem />
</Stage>
