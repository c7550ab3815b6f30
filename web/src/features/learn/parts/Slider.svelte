<script lang="ts">
  interface Props {
    label: string;
    value: number;
    min?: number;
    max: number;
    /** The value in words. */
    text: string;
  }

  let { label, value = $bindable(), min = 0, max, text }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <p><label for={id}>{label}</label> <span aria-hidden="true">{text}</span></p>
  <input {id} type="range" {min} {max} bind:value aria-valuetext={text} />
</div>

<style>
  .field {
    flex: 1 1 14rem;
    max-width: 34rem;
  }

  p {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
  }

  span {
    color: var(--accent);
  }

  input {
    width: 100%;
    min-height: 1.5rem;
    margin: 0;
  }
</style>
