<script lang="ts">
  interface Props {
    task: { running: boolean; stop(): void };
    label: string;
    disabled?: boolean;
    onstart: () => void;
  }

  const { task, label, disabled = false, onstart }: Props = $props();

  function onclick({ detail: clicks }: MouseEvent): void {
    if (!task.running) onstart();
    else if (clicks < 2) task.stop();
  }
</script>

<!-- One button for both, so that the keyboard's place is never lost. -->
<button class={{ primary: !task.running }} disabled={disabled && !task.running} {onclick}>
  {task.running ? 'Stop' : label}
</button>

<style>
  button {
    justify-self: start;
    min-width: 7.5rem;
  }
</style>
