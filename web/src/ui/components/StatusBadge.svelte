<script lang="ts">
  import type { Badge } from '#core/document/model.ts';

  const { status }: { status: Badge } = $props();

  const TONES: Record<Badge, string> = {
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
