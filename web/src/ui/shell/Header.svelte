<script lang="ts">
  import { lastHrefFor } from '#ui/router.svelte.ts';
  import { theme } from '#ui/state/theme.svelte.ts';
  import { PAGES } from './pages.ts';

  const { current }: { current: string } = $props();
</script>

<header>
  <div class="frame row">
    <a class="brand" href={lastHrefFor('bench')}>
      <img src="./icon.svg" alt="" width="28" height="28" />
      Cipherbench
    </a>
    <nav aria-label="Main">
      {#each PAGES as { name, label } (name)}
        <a href={lastHrefFor(name)} aria-current={name === current ? 'page' : undefined}>
          {label}
        </a>
      {/each}
    </nav>
    <button
      class="quiet"
      aria-label="Switch to the {theme.current === 'dark' ? 'light' : 'dark'} theme"
      onclick={() => theme.toggle()}
    >
      <svg viewBox="0 0 20 20" width="18" height="18" aria-hidden="true">
        <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="1.6" />
        <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
      </svg>
    </button>
  </div>
</header>

<style>
  header {
    border-bottom: 1px solid var(--rule-strong);
    background: var(--surface);
  }

  /* The graduations of a rule. */
  header::after {
    --tick: linear-gradient(90deg, var(--rule-strong) 1px, transparent 0);
    content: '';
    position: absolute;
    width: 100%;
    height: 9px;
    background:
      var(--tick) 0 0 / 80px 9px repeat-x,
      var(--tick) 0 0 / 8px 5px repeat-x;
    opacity: 0.5;
  }

  .frame {
    gap: 0 var(--space-6);
  }

  a {
    color: var(--ink);
    text-decoration: none;
  }

  .brand {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-block: var(--space-2);
    font: 600 1.3rem var(--font-display);
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-5);
  }

  nav a {
    padding-block: 1.1rem calc(1.1rem - 3px);
    border-bottom: 3px solid transparent;
    color: var(--ink-soft);
    font-size: var(--text-sm);
    font-weight: 550;
  }

  nav a:is(:hover, [aria-current]) {
    color: var(--ink);
  }

  nav a[aria-current] {
    border-color: var(--accent);
  }

  button {
    min-height: 2.25rem;
    margin-left: auto;
    color: var(--ink-soft);
  }

  @media (max-width: 58rem) {
    nav {
      order: 1;
      column-gap: var(--space-4);
      width: 100%;
    }

    nav a {
      padding-block: var(--space-1) var(--space-2);
      font-size: clamp(var(--text-xs), 3.4vw, var(--text-sm));
      font-weight: 500;
    }
  }

  @media print {
    header {
      display: none;
    }
  }
</style>
