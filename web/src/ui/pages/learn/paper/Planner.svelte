<script lang="ts">
  import { sum } from '../../../../core/collections.ts';
  import { TIMETABLED_LESSONS, TIMETABLE } from '../../../../lessons/timetable.ts';
  import { numberOf } from '../../../../lessons/course.ts';
  import PageHeader from '../../../components/PageHeader.svelte';
  import { hrefFor } from '../../../router.svelte.ts';
  import { hrefTo } from '../frame/places.ts';

  const lessons = TIMETABLED_LESSONS.map(({ id }) => id).join(',');
  const minutes = TIMETABLE.map((segment) => segment.minutes);
</script>

<div class="sheet">
  <PageHeader title="A 50-minute class">
    For second-year students who know XOR and hexadecimal. You need a projector; each student or
    pair needs a phone or laptop.
  </PageHeader>
  <div class="row screen-only">
    <button class="primary" onclick={() => print()}>Print</button>
    <a class="button" href={hrefFor('learn/worksheet', { lessons })}>Worksheet for this class</a>
    <a class="button" href={hrefFor('learn/answers', { lessons })}>Its answer key</a>
  </div>
  <ol class="unmarked">
    {#each TIMETABLE as { title, lesson, link, lecturer, students, point }, at (title)}
      <li>
        <p class="time">{sum(minutes.slice(0, at))}–{sum(minutes.slice(0, at + 1))} min</p>
        <div>
          <h2>{title}</h2>
          {#if lesson}
            <a class="small" href={hrefTo({ lesson, at: 0, projector: true, timetabled: true })}>
              Project lesson {numberOf(lesson)}: {lesson.title}
            </a>
          {:else if link}
            <a class="small" href={hrefFor(link.page)}>{link.label}</a>
          {/if}
          <dl class="terms">
            <dt>You</dt>
            <dd>{lecturer}</dd>
            <dt>Students</dt>
            <dd>{students}</dd>
            <dt>The point</dt>
            <dd><strong>{point}</strong></dd>
          </dl>
        </div>
      </li>
    {/each}
  </ol>
</div>

<style>
  ol {
    max-width: 56rem;
    margin-top: var(--space-5);
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    padding-block: var(--space-3);
    border-top: 1px solid var(--rule);
    break-inside: avoid;
  }

  li > div {
    flex: 1 1 20rem;
  }

  .time {
    width: 6.5rem;
    color: var(--accent);
    font-weight: 650;
  }

  h2 {
    font-size: 1.25rem;
  }

  dl {
    row-gap: 0;
    margin-top: var(--space-1);
  }

  dt {
    color: var(--ink-soft);
  }

  strong {
    font-weight: 600;
  }

  @media print {
    ol {
      margin-top: 0;
      line-height: 1.35;
    }

    li {
      padding-block: var(--space-2);
    }
  }
</style>
