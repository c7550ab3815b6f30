<script lang="ts">
  const STEPS = [
    {
      title: 'Checked first',
      text: 'Each implementation must give the right ciphertext and reject a forged one. A wrong answer gets no number.',
    },
    {
      title: 'Timed fairly',
      text: 'A contender is one cipher from one library. Each round times them all once, in a new random order, so a busy moment slows them all alike.',
    },
    {
      title: 'Honest about noise',
      text: 'One contender is timed twice, to show how much timings differ by chance. When a difference is too small to be sure of, the result says so.',
    },
  ];
</script>

<section class="stack" aria-labelledby="no-results">
  <h2 id="no-results" class="eyebrow">No results yet. What Run does:</h2>
  <ol class="columns unmarked">
    {#each STEPS as { title, text }, index (title)}
      <li>
        <span class="step" aria-hidden="true">{index + 1}</span>
        <h3>{title}</h3>
        <p class="small muted">{text}</p>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    padding-top: var(--space-4);
  }

  ol {
    --column: 15rem;
    gap: var(--space-4) var(--space-6);
  }

  li {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-1) var(--space-3);
  }

  .step {
    grid-row: span 2;
    color: var(--accent);
    font: 400 2.2rem / 1.1 var(--font-display);
  }
</style>
