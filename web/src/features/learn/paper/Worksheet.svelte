<script lang="ts">
  import { LESSONS, numberOf } from '../course.ts';
  import ChipGroup from '#ui/components/ChipGroup.svelte';
  import PageHeader from '#ui/components/PageHeader.svelte';
  import { hrefFor, navigate } from '#ui/router.svelte.ts';
  import Questions from './Questions.svelte';

  const { withAnswers, query }: { withAnswers: boolean; query: URLSearchParams } = $props();

  const chosen = $derived(query.get('lessons')?.split(','));
  const lessons = $derived(LESSONS.filter(({ id }) => chosen?.includes(id) ?? true));

  function choose(places: number[]): void {
    const ids = places.map((at) => LESSONS[at]!.id);
    navigate(
      withAnswers ? 'learn/answers' : 'learn/worksheet',
      { lessons: ids.join(',') },
      { replace: true },
    );
  }
</script>

<div class="sheet">
  <PageHeader title={withAnswers ? 'Answer key' : 'Worksheet'}>
    {withAnswers
      ? 'Measurements differ between devices, so mark the reading and not the number.'
      : 'Predict before you try. With each measurement, copy its interval and its verdict.'}
  </PageHeader>
  <div class="stack screen-only">
    <ChipGroup
      legend="Lessons to include"
      values={[...LESSONS.keys()]}
      labelOf={(at) => `${at + 1}. ${LESSONS[at]!.title}`}
      bind:value={() => lessons.map((lesson) => LESSONS.indexOf(lesson)), choose}
    />
    <div class="row">
      <button class="primary" disabled={lessons.length === 0} onclick={() => print()}>Print</button>
      {#if withAnswers}<a class="button" href={hrefFor('learn/worksheet', query)}>
          Worksheet for these lessons
        </a>{/if}
    </div>
  </div>
  {#if !withAnswers}
    <p class="blanks"><span>Name</span><span>Device and browser</span></p>
  {/if}
  {#each lessons as lesson (lesson.id)}
    <section>
      <h2>{numberOf(lesson)}. {lesson.title}</h2>
      <ol type="a"><Questions {lesson} {withAnswers} /></ol>
    </section>
  {:else}
    <p class="muted">Choose at least one lesson.</p>
  {/each}
</div>

<style>
  .sheet {
    max-width: 52rem;
  }

  .screen-only {
    margin-bottom: var(--space-6);
  }

  .blanks {
    display: flex;
    gap: var(--space-5);
  }

  .blanks span {
    flex: 1;
    border-bottom: 1px solid var(--rule-strong);
    color: var(--ink-soft);
  }

  section {
    margin-top: var(--space-5);
    break-inside: avoid;
  }

  h2 {
    font-size: 1.35rem;
  }

  ol > :global(li) {
    margin-top: var(--space-2);
  }
</style>
