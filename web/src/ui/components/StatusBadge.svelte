<script lang="ts">
  import type { StatusLabel } from '../../core/run/labels.ts';

  const { status }: { status: StatusLabel } = $props();

  const TONES: Record<StatusLabel, string> = {
    recommended: 'good',
    specialised: '',
    unauthenticated: 'warning',
    research: 'warning',
    unaudited: 'warning',
    'your code': '',
    broken: 'error',
  };
</script>

<span class="badge {TONES[status]}">{status}</span>
