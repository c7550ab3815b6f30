<script lang="ts">
  import type { Verdict } from './claims/claim.ts';

  const { verdict }: { verdict: Verdict } = $props();

  const TONES: Partial<Record<Verdict, string>> = {
    holds: 'good',
    reversed: 'error',
    mixed: 'warning',
  };
</script>

<span class={['badge', TONES[verdict]]}>{verdict}</span>
