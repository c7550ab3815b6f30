<script lang="ts">
  import { hrefTo, stepsIn, type Place } from './places.ts';

  const { place }: { place: Place } = $props();
</script>

<nav aria-label="Steps">
  <ol class="unmarked">
    {#each stepsIn(place.segment) as { id, title }, index (id)}
      <li>
        <a
          href={hrefTo({ ...place, at: index })}
          class={{ passed: index < place.at }}
          aria-current={index === place.at && 'step'}
        >
          <span class="number">{index + 1}</span>
          <span class="title">{title}</span>
        </a>
      </li>
    {/each}
  </ol>
</nav>

<style>
  ol {
    display: flex;
    gap: var(--space-1);
  }

  li {
    flex: 1 1 auto;
  }

  a {
    position: relative;
    display: flex;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-1) var(--space-1);
    border-top: 3px solid var(--rule);
    color: var(--ink-soft);
    font-size: var(--text-sm);
    text-decoration: none;
  }

  a:hover {
    color: var(--accent);
  }

  .passed {
    border-color: color-mix(in srgb, var(--accent) 45%, var(--rule));
  }

  [aria-current='step'] {
    border-color: var(--accent);
    background: var(--accent-wash);
    color: var(--accent);
  }

  .number {
    font-weight: 650;
  }

  @media (width < 60rem) {
    a {
      justify-content: center;
    }

    .title {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }
</style>
