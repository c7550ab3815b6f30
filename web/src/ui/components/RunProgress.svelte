<script lang="ts">
  import { progressText, type Progress } from '#core/measure/progress.ts';
  import ProgressBar from './ProgressBar.svelte';

  const { progress }: { progress: Progress | null } = $props();
</script>

<p>{progress ? progressText(progress) : 'Getting ready'}</p>
<ProgressBar label="Progress of the run" fraction={progress?.fraction ?? 0} />
